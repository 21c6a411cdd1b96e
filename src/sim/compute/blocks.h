/* Memory for kernels: zeroed, and starting on a block boundary. */
#pragma once

#include <stddef.h>

/* NULL if memory is short. */
float *blocks_allocate(size_t floats);
void blocks_free(float *blocks);
