/* Puts things in order from the farthest to the nearest, as blending needs: a bucket sort. */
#pragma once

#include <cglm/struct.h>

enum { SORT_CAPACITY = 8192, SORT_BUCKETS = 1024, SORT_NONE = -1 };

/* A linked list of items in each bucket. */
typedef struct {
    vec3s eye;
    int bucket; /* the farthest that may have any */
    int first_in[SORT_BUCKETS], next[SORT_CAPACITY];
} DepthSort;

void depth_sort_begin(DepthSort *sort, vec3s eye);
/* An item is an index into the caller's array. One beyond the capacity is left out. */
void depth_sort_add(DepthSort *sort, int item, vec3s position);
/* Removes the farthest. SORT_NONE when none is left. */
int depth_sort_take(DepthSort *sort);
