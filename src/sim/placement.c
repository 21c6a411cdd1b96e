#include "sim/placement.h"

#include "sim/collision.h"

/* Bodies that overlap by less than this, seen from above, are side by side. In metres. */
#define LEAST_OVERLAP 0.01f

/* What is round a hull: a rectangle seen from above, and two heights from its centre of mass. */
typedef struct {
    vec2s middle, axes[2], half;
    float bottom, top;
} Footprint;

/* It may be tilted, but not rolled. */
static Footprint footprint_of(BodyKind kind, float size, const BodyPose *pose) {
    const Shape *shape = shape_of(kind);
    vec2s across = on_ground(glms_vec3_cross(pose->up, pose->front));
    vec3s middle = pose_to_world(pose, glms_vec3_scale(shape->middle, size));
    vec3s half = glms_vec3_scale(shape->half, size);
    float cosine = fabsf(pose->up.y), sine = fabsf(pose->front.y);
    float height = cosine * half.y + sine * half.z, top = middle.y + height;
    /* A cabin or a head stands above the hull. */
    for (const ShapePart *part = shape->parts; part < shape->parts + PART_CAPACITY; part++)
        top = fmaxf(top, pose->up.y * size * (part->centre.y + part->half.raw[!part->is_sphere]));
    return (Footprint){on_ground(glms_vec3_add(pose->centre, middle)),
                       {across, right_of(across)},
                       {{half.x, cosine * half.z + sine * half.y}},
                       middle.y - height,
                       top};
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

/* On a slope, that is where its highest corner is. */
static float ground_under(const Footprint *footprint, const Terrain *terrain,
                          const Bodies *bodies) {
    float height = collision_top(terrain, bodies, footprint->middle.x, footprint->middle.y);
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
    float size = spawn_size(&spawn);
    float density = spawn.density > 0 ? spawn.density : shape_of(spawn.kind)->usual_density;
    BodyPose pose = pose_of_placed(placed);
    Footprint footprint = footprint_of(spawn.kind, size, &pose);
    float support = ground_under(&footprint, terrain, bodies);
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        Footprint other = footprint_of(body->kind, body->size, &body->pose);
        if (overlap(&footprint, &other)) support = fmaxf(support, body->pose.centre.y + other.top);
    }
    float height = support - footprint.bottom;
    if (support < 0 && density < 1 && !placed->is_fixed)
        height = fmaxf(height, -size * waterline(spawn.kind, density));
    spawn.place.y += height;
    return spawn;
}
