/* Gives the accelerations at rest with every input zero, and returns the largest. */
static double imbalance(const double *x, const double *p, double *out)
{
    const double u[U_SIZE] = {0};
    double largest = 0.0;
    resting_derivative(x, u, p, out);
    for (int i = 0; i < UNKNOWNS; i++)
        largest = is_finite(out[i]) ? fmax(largest, fabs(out[i])) : HUGE_VAL;
    return largest;
}

/* Solves the equations whose right side is the last column, by Gauss-Jordan elimination, and returns the sign of
 * their determinant. An unknown that nothing holds stays zero. */
static int solve(double a[UNKNOWNS][UNKNOWNS + 1], double *solution)
{
    int sign = 1, row = 0, rows[UNKNOWNS];
    double sizes[UNKNOWNS] = {0};
    for (int i = 0; i < UNKNOWNS*UNKNOWNS; i++)
        sizes[i % UNKNOWNS] = fmax(sizes[i % UNKNOWNS], fabs(a[i/UNKNOWNS][i % UNKNOWNS]));
    for (int column = 0; column < UNKNOWNS; column++) {
        int best = row;
        for (int i = row; i < UNKNOWNS; i++)
            best = fabs(a[i][column]) > fabs(a[best][column]) ? i : best;
        rows[column] = fabs(a[best][column]) > 1e-9*sizes[column] ? row : -1;
        if (rows[column] < 0)
            continue;
        sign *= (best == row) == (a[best][column] > 0.0) ? 1 : -1;
        for (int j = 0; j <= UNKNOWNS; j++) {
            const double kept = a[row][j];
            a[row][j] = a[best][j];
            a[best][j] = kept;
        }
        for (int i = 0; i < UNKNOWNS; i++) {
            const double share = i == row ? 0.0 : a[i][column]/a[row][column];
            for (int j = column; j <= UNKNOWNS; j++)
                a[i][j] -= share*a[row][j];
        }
        row++;
    }
    for (int i = 0; i < UNKNOWNS; i++)
        solution[i] = rows[i] < 0 ? 0.0 : a[rows[i]][UNKNOWNS]/a[rows[i]][i];
    return sign;
}

/* Moves x to an equilibrium by Newton's method. Returns the sign of the stiffness's determinant, or 0 if it fails.
 * It also fails if that sign changes on the way, since it may then be heading for another equilibrium. */
static int newton(double *x, const double *p)
{
    double a[UNKNOWNS][UNKNOWNS + 1], here[UNKNOWNS], ahead[UNKNOWNS], behind[UNKNOWNS], step[UNKNOWNS];
    for (int attempt = 0, last_sign = 0; attempt < 20; attempt++) {
        const double left = imbalance(x, p, here);
        double forces = 0.0;
        for (int j = 0; j < UNKNOWNS; j++) {
            const double kept = x[RESTING[j]], nudge = 1e-6*fabs(kept) + 1e-9;
            x[RESTING[j]] = kept + nudge;
            imbalance(x, p, ahead);
            x[RESTING[j]] = kept - nudge;
            imbalance(x, p, behind);
            x[RESTING[j]] = kept;
            for (int i = 0; i < UNKNOWNS; i++) {
                a[i][j] = (ahead[i] - behind[i])/(2.0*nudge);
                forces = fmax(forces, fabs(a[i][j])*(fabs(kept) + 1e-6));
            }
            a[j][UNKNOWNS] = -here[j];
        }
        const int sign = solve(a, step);
        if (last_sign == -sign && !IS_LINEAR)
            return 0;
        last_sign = sign;
        if (left <= 1e-12*forces && is_finite(left))
            return sign;
        for (int i = 0; i < UNKNOWNS; i++)
            x[RESTING[i]] += step[i];
    }
    return 0;
}

/* Follows the study's equilibrium while the parameters go from the study's values to those given, and tells whether
 * it lasts. A change in the determinant's sign means that it has turned unstable, and another would take over. */
static int settle(const double *given, double *x)
{
    double between[PARAMETERS + 1], p[RESTING_CONSTANTS], trial[X_SIZE];
    double reached = 0.0, stride = IS_LINEAR ? 1.0 : 0.125;
    memcpy(x, REST, STATES*sizeof *x);
    if (!memcmp(given, DEFAULTS, PARAMETERS*sizeof *given))
        return 1;
    resting_prepare(DEFAULTS, p);
    memcpy(trial, x, sizeof trial);
    const int first_sign = newton(trial, p);
    while (reached < 1.0 && stride > 1e-3) {
        const double share = fmin(reached + stride, 1.0);
        for (int i = 0; i < PARAMETERS; i++)
            between[i] = given[i] + (1.0 - share)*(DEFAULTS[i] - given[i]);
        resting_prepare(between, p);
        memcpy(trial, x, sizeof trial);
        const int sign = newton(trial, p);
        if (sign && (IS_LINEAR || sign == first_sign)) {
            memcpy(x, trial, sizeof trial);
            reached = share;
        } else {
            stride /= 2.0;
        }
    }
    return reached == 1.0;
}
