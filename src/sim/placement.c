#include "sim/placement.h"

#include "sim/collision.h"

/* Bodies that overlap by less than this, seen from above, are side by side. In metres. */
#define LEAST_OVERLAP 0.01f

/* The box round a hull, seen from above. */
typedef struct {
    vec2s middle, axes[2], half;
} Footprint;

static Footprint footprint_of(BodyKind kind, float size, vec2s place, vec2s front) {
    const Shape *shape = shape_of(kind);
    return (Footprint){glms_vec2_muladds(front, shape->middle.z * size, place),
                       {right_of(front), front},
                       glms_vec2_scale(on_ground(shape->half), size)};
}

static float reach_along(const Footprint *footprint, vec2s way) {
    return footprint->half.x * fabsf(glms_vec2_dot(footprint->axes[0], way)) +
           footprint->half.y * fabsf(glms_vec2_dot(footprint->axes[1], way));
}

/* By the separating axis theorem. */
static bool overlap(const Footprint *one, const Footprint *other) {
    for (int i = 0; i < 4; i++) {
        vec2s way = (i < 2 ? one : other)->axes[i % 2];
        float apart = fabsf(glms_vec2_dot(glms_vec2_sub(one->middle, other->middle), way));
        if (apart > reach_along(one, way) + reach_along(other, way) - LEAST_OVERLAP) return false;
    }
    return true;
}

static float top_of(const Body *body) {
    const ShapePart *parts = shape_of(body->kind)->parts;
    float top = 0;
    for (const ShapePart *part = parts; part < parts + PART_CAPACITY; part++)
        top = fmaxf(top, part->centre.y + (part->is_sphere ? part->half.x : part->half.y));
    return body->pose.centre.y + top * body->size;
}

/* On a slope, that is where its highest corner is. */
static float ground_under(const Footprint *footprint, const Terrain *terrain) {
    float height = collision_top(terrain, footprint->middle.x, footprint->middle.y);
    if (terrain_is_water(terrain, footprint->middle.x, footprint->middle.y) && height <= 0)
        height = terrain_height(terrain, footprint->middle.x, footprint->middle.y);
    for (int i = 0; i < 4; i++) {
        vec2s corner = glms_vec2_muladds(
            footprint->axes[0], i % 2 ? footprint->half.x : -footprint->half.x, footprint->middle);
        corner = glms_vec2_muladds(footprint->axes[1],
                                   i / 2 ? footprint->half.y : -footprint->half.y, corner);
        height = fmaxf(height, terrain_height(terrain, corner.x, corner.y));
    }
    return height;
}

/* For a size of 1: the height of the waterline above the centre of mass, by Archimedes. */
static float waterline(BodyKind kind, float density) {
    enum { BISECTIONS = 16 };
    Hull hull;
    hull_build(&hull, kind);
    float low = -1, high = 1;
    for (int i = 0; i < BISECTIONS; i++) {
        float middle = (low + high) / 2, displaced = 0;
        for (const RippleVoxel *one = hull.voxels; one < hull.voxels + hull.voxel_count; one++)
            displaced += one->fill * one->size.x * one->size.y * one->size.z *
                         glm_clamp_zo((middle - one->centre.y) / one->size.y + 0.5f);
        *(displaced < density * hull.volume ? &low : &high) = middle;
    }
    return low;
}

Spawn placement_spawn(const PlacedBody *placed, const Bodies *bodies, const Terrain *terrain) {
    Spawn spawn = placed->spawn;
    if (!placed->is_put_down) return spawn;
    const Shape *shape = shape_of(spawn.kind);
    float size = spawn_size(&spawn);
    float density = spawn.density > 0 ? spawn.density : shape->usual_density;
    Footprint footprint =
        footprint_of(spawn.kind, size, on_ground(spawn.place), direction_of_turn(spawn.turn));
    float support = ground_under(&footprint, terrain);
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        Footprint other = footprint_of(body->kind, body->size, on_ground(body->pose.centre),
                                       on_ground(body->pose.front));
        if (overlap(&footprint, &other)) support = fmaxf(support, top_of(body));
    }
    spawn.place.y = support + size * (shape->half.y - shape->middle.y);
    if (support < 0 && density < 1)
        spawn.place.y = fmaxf(spawn.place.y, -size * waterline(spawn.kind, density));
    return spawn;
}
