#include "sim/pond.h"

#include "sim/land/terrain.h"

enum { CHART_SQUARES = 128 };

Spot spot_under(vec3s position) {
    return (Spot){position.x / POND_SIZE + 0.5f, position.z / POND_SIZE + 0.5f};
}

vec3s spot_position(Spot spot) {
    return (vec3s){{(spot.u - 0.5f) * POND_SIZE, 0, (spot.v - 0.5f) * POND_SIZE}};
}

vec2s spot_in_cells(Spot spot, const Water *grid) {
    return (vec2s){
        {spot.u * (float)grid->desc.width - 0.5f, spot.v * (float)grid->desc.height - 0.5f}};
}

float pond_cell_metres(const Water *grid) {
    return POND_SIZE / (float)grid->desc.width;
}

float pond_height(const Water *grid, vec3s position) {
    vec2s cell = spot_in_cells(spot_under(position), grid);
    return water_height_at(grid, cell.x, cell.y) * pond_cell_metres(grid);
}

static bool survey(float u, float v) {
    vec3s position = spot_position((Spot){u, v});
    return terrain_is_water(position.x, position.z);
}

/* A coarse chart, made once, answers for every square that the shore does not cross. */
bool pond_is_wet(float u, float v) {
    static bool charted, corners[CHART_SQUARES + 1][CHART_SQUARES + 1];
    for (int row = 0; !charted && row <= CHART_SQUARES; row++)
        for (int column = 0; column <= CHART_SQUARES; column++)
            corners[row][column] =
                survey((float)column / CHART_SQUARES, (float)row / CHART_SQUARES);
    charted = true;

    if (!(u >= 0 && u < 1 && v >= 0 && v < 1)) return false;
    int row = (int)(v * CHART_SQUARES), column = (int)(u * CHART_SQUARES);
    int wet = corners[row][column] + corners[row][column + 1] + corners[row + 1][column] +
              corners[row + 1][column + 1];
    return wet % 4 == 0 ? wet == 4 : survey(u, v);
}
