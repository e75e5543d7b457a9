/* Counts the points of a rising axis that are at or below a value. */
static int points_below(const double *axis, int count, double at)
{
    int low = 0, high = count;
    while (low < high) {
        const int middle = (low + high)/2;
        if (axis[middle] <= at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
