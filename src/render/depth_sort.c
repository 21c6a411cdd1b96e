#include "render/depth_sort.h"

/* Half of the buckets are nearer than this many metres. They are a few centimetres deep by the eye,
 * and widen with distance. */
#define MEDIAN_RANGE 16.0f

void depth_sort_begin(DepthSort *sort, vec3s eye) {
    sort->eye = eye;
    sort->bucket = SORT_BUCKETS - 1;
    for (int bucket = 0; bucket < SORT_BUCKETS; bucket++) sort->first_in[bucket] = SORT_NONE;
}

void depth_sort_add(DepthSort *sort, int item, vec3s position) {
    if (item >= SORT_CAPACITY) return;
    float range = glms_vec3_distance(position, sort->eye);
    int bucket = (int)((SORT_BUCKETS - 1) * range / (range + MEDIAN_RANGE));
    sort->next[item] = sort->first_in[bucket];
    sort->first_in[bucket] = item;
}

int depth_sort_take(DepthSort *sort) {
    while (sort->bucket > 0 && sort->first_in[sort->bucket] == SORT_NONE) sort->bucket--;
    int item = sort->first_in[sort->bucket];
    if (item != SORT_NONE) sort->first_in[sort->bucket] = sort->next[item];
    return item;
}
