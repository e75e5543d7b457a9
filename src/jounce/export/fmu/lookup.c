/* A curve is stored as its number of points, their x, their y, and the area from zero to each.
 * Straight lines join the points and extend the ends. */
static double lookup(double table, double at)
{
    const int count = (int)TABLES[(int)table];
    const double *x = TABLES + (int)table + 1, *y = x + count;
    const int i = points_below(x + 1, count - 2, at);
    return y[i] + (y[i + 1] - y[i])/(x[i + 1] - x[i])*(at - x[i]);
}
