/* Evaluates a derivative of a polynomial in several variables by Horner's rule. */
static double polynomial(const double *terms, int axes, int degree, const double *orders, const double *origin,
                         const double *point)
{
    double total = 0.0;
    int stride = 1;
    if (axes == 0)
        return terms[0];
    for (int axis = 1; axis < axes; axis++)
        stride *= degree + 1;
    for (int power = degree; power >= orders[0]; power--) {
        double term = polynomial(terms + power*stride, axes - 1, degree, orders + 1, origin + 1, point + 1);
        for (int i = 0; i < orders[0]; i++)
            term *= power - i;
        total = total*(point[0] - origin[0]) + term;
    }
    return total;
}

/* A table is stored as its number of axes, its degree, each axis's number of points and those points, and then
 * the patches between and beyond the points, each as its origin and its polynomial's coefficients.
 * `orders` counts the derivatives to take along each axis. */
static double interpolated(double table, const double *orders, const double *point)
{
    const double *next = TABLES + (int)table + 2;
    const int axes = (int)next[-2], degree = (int)next[-1];
    int patch = 0, terms = 1;
    for (int axis = 0; axis < axes; axis++) {
        const int count = (int)next[0];
        patch = patch*(count + 1) + points_below(next + 1, count, point[axis]);
        terms *= degree + 1;
        next += 1 + count;
    }
    next += patch*(axes + terms);
    return polynomial(next + axes, axes, degree, orders, next, point);
}
