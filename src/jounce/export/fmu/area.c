/* Gives a curve's integral from zero. */
static double area(double table, double at)
{
    const int count = (int)TABLES[(int)table];
    const double *x = TABLES + (int)table + 1, *y = x + count, *areas = y + count;
    const int i = points_below(x + 1, count - 2, at);
    return areas[i] + 0.5*(y[i] + lookup(table, at))*(at - x[i]);
}
