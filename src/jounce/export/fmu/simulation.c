#ifndef JOUNCE_API
#define JOUNCE_API /* Define it as `static` to link several models into one program. */
#endif

/* One simulation. It holds no pointers, so a copy of it is a snapshot. Arrays that could be empty have a spare entry. */
typedef struct {
    double parameters[PARAMETERS + 1];
    double inputs[INPUTS + 1];      /* at the start of the next step */
    double input_rates[INPUTS + 1]; /* over the next step; NAN where they are not known */
    double outputs[OUTPUTS];
    double time, tolerance;

    /* x holds the states, what sampled controllers remember, and the energy ledger's two integrals.
     * u starts with the time, the inputs and their rates. p holds what depends on the parameters alone. */
    double x[X_SIZE], u[U_SIZE], p[CONSTANTS];
    double peaks[X_SIZE], next_step;
    double last_inputs[INPUTS + 1], last_slopes[INPUTS + 1], last_time;
    double first_time, ticks[CLOCKS + 1];
} Jounce;

/* Gives the parameters and the inputs the study's values. */
JOUNCE_API void jounce_defaults(Jounce *m)
{
    memset(m, 0, sizeof *m);
    memcpy(m->parameters, DEFAULTS, sizeof DEFAULTS);
    memcpy(m->inputs, FIRST_INPUTS, sizeof FIRST_INPUTS);
    for (int i = 0; i < INPUTS; i++)
        m->input_rates[i] = NAN;
    m->tolerance = TOLERANCE;
}

#if HAS_JUMP || HAS_AFTER_STEP || CLOCKS
/* Replaces x by a function of it. */
static void change(const Jounce *m, double *x, void function(const double *, const double *, const double *, double *))
{
    double before[X_SIZE];
    memcpy(before, x, sizeof before);
    function(before, m->u, m->p, x);
}
#endif

/* Puts the states back on what they must keep, such as a quaternion's length. */
static void correct(const Jounce *m, double *x)
{
#if HAS_AFTER_STEP
    change(m, x, after_step);
#else
    (void)m, (void)x;
#endif
}

static const char *observe(Jounce *m)
{
    double x[X_SIZE];
    memcpy(x, m->x, sizeof x);
    correct(m, x);
    memcpy(m->outputs, x, STATES*sizeof *x);
    channels(x, m->u, m->p, m->outputs + STATES);
    for (int i = 0; i < STATES; i++)
        if (!is_finite(x[i]))
            return "a state is not a finite number";
    return NULL;
}

/* Gives the time of the next sample or delayed output of any controller. With `marks`, it counts off those due now. */
static double next_tick(Jounce *m, double *marks)
{
    double next = HUGE_VAL;
#if CLOCKS
    double times[2*CLOCKS];
    clocks(m->x, m->u, m->p, times);
    for (int i = 0; i < CLOCKS; i++) {
        const double period = times[2*i + 1], tick = m->first_time + times[2*i] + m->ticks[i]*period;
        const int is_due = tick <= m->time + 1e-6*period + 1e-14*fabs(m->time);
        next = fmin(next, is_due ? m->time : tick);
        if (marks)
            m->ticks[i] += marks[i] = is_due;
    }
#else
    (void)m, (void)marks;
#endif
    return next;
}

/* Lets the delayed outputs that are due arrive, and then the sampled controllers that are due take their readings. */
static void pass_ticks(Jounce *m)
{
    while (next_tick(m, NULL) <= m->time) {
        next_tick(m, m->u + U_SIZE - CLOCKS);
#if HAS_DELIVER
        change(m, m->x, deliver);
#endif
#if CLOCKS
        change(m, m->x, update);
#endif
    }
}

/* Outputs at a sample are those just after it. The sample itself waits for the inputs of the next step. */
static const char *observe_after_ticks(Jounce *m)
{
    Jounce after = *m;
    pass_ticks(&after);
    const char *error = observe(&after);
    memcpy(m->outputs, after.outputs, sizeof m->outputs);
    return error;
}

/* Works out the initial state and the outputs from the parameters. Call it again after changing one. */
JOUNCE_API const char *jounce_start(Jounce *m)
{
    double x[STATES];
    for (int i = 0; i < PARAMETERS; i++)
        if (!is_finite(m->parameters[i]))
            return "a parameter is not a finite number";
    if (fault(m->parameters))
        return fault(m->parameters);
    memset(m->x, 0, sizeof *m - offsetof(Jounce, x));
#if STARTS_SETTLED
    if (!settle(m->parameters, m->x))
        return "the static equilibrium is lost on the way to these parameters. Export a study that is nearer to them";
#endif
    prepare(m->parameters, m->p);
    initial(m->parameters, x);
    for (int i = 0; i < STATES; i++)
        m->x[i] += x[i];
    m->u[0] = m->first_time = m->last_time = m->time;
    for (int i = 0; i < INPUTS; i++)
        m->u[1 + i] = m->last_inputs[i] = m->inputs[i];
    m->next_step = LONGEST_STEP;
    return observe_after_ticks(m);
}

/* Takes the inputs to their new values at once. A damper along one that jumps delivers its impulse. */
static void jump_to_inputs(Jounce *m)
{
    for (int i = 0; i < INPUTS; i++) {
        m->u[FIRST_JUMP + i] = m->inputs[i] - m->u[1 + i];
        m->u[1 + i] = m->inputs[i];
    }
#if HAS_JUMP
    change(m, m->x, jump);
#endif
}

/* An input goes on at its given rate, or else is held. But one that moves something, as a road does, goes on at
 * its last slope. The slope before limits that, so that a step in the road is not overshot. */
static void take_inputs(Jounce *m)
{
    double *rates = m->u + 1 + INPUTS;
    for (int i = 0; i < INPUTS && m->time > m->last_time; i++)
        rates[i] = 0.0;
    for (int k = 0; k < MOVING_INPUTS && m->time > m->last_time; k++) {
        const int i = MOVING[k];
        const double slope = (m->inputs[i] - m->last_inputs[i])/(m->time - m->last_time);
        const double steepest = 4.0*fabs(m->last_slopes[i]);
        rates[i] = fmax(-steepest, fmin(slope, steepest));
        m->last_slopes[i] = slope;
    }
    for (int i = 0; i < INPUTS; i++) {
        rates[i] = is_finite(m->input_rates[i]) ? m->input_rates[i] : rates[i];
        m->last_inputs[i] = m->inputs[i];
    }
    m->last_time = m->time;
    jump_to_inputs(m);
}

static void inputs_at(const Jounce *m, double time, double *u)
{
    u[0] = time;
    for (int i = 0; i < INPUTS; i++)
        u[1 + i] = m->last_inputs[i] + m->u[1 + INPUTS + i]*(time - m->last_time);
}

/* Tries a step of Dormand and Prince's 5(4) pair, and returns its error as a share of what is allowed. */
static double try_step(const Jounce *m, double h, double *x)
{
    static const double NODES[7] = {0.0, 1.0/5, 3.0/10, 4.0/5, 8.0/9, 1.0, 1.0};
    static const double WEIGHTS[7][6] = {
        {0.0},
        {1.0/5},
        {3.0/40, 9.0/40},
        {44.0/45, -56.0/15, 32.0/9},
        {19372.0/6561, -25360.0/2187, 64448.0/6561, -212.0/729},
        {9017.0/3168, -355.0/33, 46732.0/5247, 49.0/176, -5103.0/18656},
        {35.0/384, 0.0, 500.0/1113, 125.0/192, -2187.0/6784, 11.0/84},
    };
    static const double ERRORS[7] = {71.0/57600, 0.0, -71.0/16695, 71.0/1920, -17253.0/339200, 22.0/525, -1.0/40};
    double u[U_SIZE], slopes[7][X_SIZE], worst = 0.0;
    memcpy(u, m->u, sizeof u);
    for (int stage = 0; stage < 7; stage++) {
        for (int i = 0; i < X_SIZE; i++) {
            x[i] = m->x[i];
            for (int j = 0; j < stage; j++)
                x[i] += h*WEIGHTS[stage][j]*slopes[j][i];
        }
        inputs_at(m, m->time + NODES[stage]*h, u);
        derivative(x, u, m->p, slopes[stage]);
    }
    for (int i = 0; i < X_SIZE - 2; i++) {
        double error = 0.0;
        for (int stage = 0; stage < 7; stage++)
            error += h*ERRORS[stage]*slopes[stage][i];
        error = fabs(error)/(m->tolerance*fmax(m->peaks[i], fabs(x[i])) + 1e-13);
        worst = is_finite(error) && is_finite(x[i]) ? fmax(worst, error) : HUGE_VAL;
    }
#if CONDITIONS
    /* A step closes in on the instant at which a `where` changes, so that no short pulse is missed. */
    double before[CONDITIONS], after[CONDITIONS];
    switches(m->x, m->u, m->p, before);
    switches(x, u, m->p, after);
    for (int i = 0; i < CONDITIONS; i++)
        if ((before[i] < 0.0) != (after[i] < 0.0) && h > 1e-7*LONGEST_STEP)
            worst = fmax(worst, 20.0);
#endif
    return worst;
}

static const char *integrate(Jounce *m, double end)
{
    const double shortest = 4e-16*fabs(end) + 1e-12*LONGEST_STEP;
    double x[X_SIZE], attempts = 1e6 + 1e4*(end - m->time)/LONGEST_STEP;
    while (m->time < end) {
        const int is_last = end - m->time <= 1.001*m->next_step;
        const double h = is_last ? end - m->time : m->next_step, error = try_step(m, h, x);
        const double factor = fmax(0.2, fmin(5.0, 0.9*pow(error, -0.2)));
        const int is_shortest = m->next_step <= shortest;
        if (error > 1.0 || !is_last)
            m->next_step = fmax(shortest, fmin(h*factor, LONGEST_STEP));
        if (attempts-- < 0.0 || (is_shortest && error > 1e6))
            return "the solver cannot go on: the motion grows without bound, has no value, or is too stiff";
        if (error > 1.0 && !is_shortest)
            continue;
        m->time = is_last ? end : m->time + h;
        inputs_at(m, m->time, m->u);
        correct(m, x);
        for (int i = 0; i < X_SIZE; i++) {
            m->x[i] = x[i];
            m->peaks[i] = fmax(m->peaks[i], fabs(x[i]));
        }
    }
    return NULL;
}

/* Goes on by `duration`, in as many steps as the tolerance needs, and works out the outputs there. */
JOUNCE_API const char *jounce_step(Jounce *m, double duration)
{
    if (!(duration >= 0.0 && is_finite(duration) && m->next_step > 0.0))
        return "a step needs a started model, and a duration that is not negative";
    const double end = m->time + duration;
    const char *error = NULL;
    take_inputs(m);
    while (!error && m->time < end) {
        pass_ticks(m);
        const double tick = next_tick(m, NULL);
        error = integrate(m, tick < end - 1e-9*duration - 1e-14*fabs(end) ? tick : end);
    }
    return error ? error : observe_after_ticks(m);
}
