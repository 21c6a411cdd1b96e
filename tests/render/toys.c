/* Loose bodies are drawn where, and as large as, the simulation has them. */
#include "render/frame_tests.h"
#include "render/harness.h"

enum { WIDTH = 128, HEIGHT = 96, CLEAR_CHANGE = 8 };

/* High enough that only the sky is behind it, and no shadow or reflection is in view. */
static const vec3s aloft = {{0, 20, 0}};

static Screenshot without, with;

static Body *put(BodyKind kind, vec3s place, float size, float density) {
    return bodies_spawn(&harness.world->bodies, &(Spawn){kind, place, size, density, 0});
}

static int count_changed(const Screenshot *a, const Screenshot *b) {
    int count = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++) count += shot_change_at(a, b, x, y) >= CLEAR_CHANGE;
    return count;
}

static vec3s ray_through(int x, int y) {
    const View *view = &harness.frame.view;
    vec2s extent = view_half_extent(view, (float)WIDTH / HEIGHT);
    vec3s ray = glms_vec3_muladds(view_right(view), extent.x * ((float)(2 * x + 1) / WIDTH - 1),
                                  view->forward);
    return glms_vec3_normalize(
        glms_vec3_muladds(view->up, extent.y * (1 - (float)(2 * y + 1) / HEIGHT), ray));
}

/* By the slab test, or by the ray's nearest approach. All is in the body's own axes. */
static bool meets_part(const ShapePart *part, vec3s from, vec3s ray) {
    from = glms_vec3_sub(from, part->centre);
    if (part->is_sphere) return glms_vec3_norm(glms_vec3_cross(from, ray)) < part->half.x;
    float turn = -atan2f(part->front.x, part->front.y), enter = 0, leave = INFINITY;
    from = glms_vec3_rotate(from, turn, GLMS_YUP);
    ray = glms_vec3_rotate(ray, turn, GLMS_YUP);
    for (int axis = 0; axis < 3; axis++) {
        float one = (-part->half.raw[axis] - from.raw[axis]) / ray.raw[axis],
              other = (part->half.raw[axis] - from.raw[axis]) / ray.raw[axis];
        enter = fmaxf(enter, fminf(one, other));
        leave = fminf(leave, fmaxf(one, other));
    }
    return enter < leave;
}

/* Of the pixels that are drawn or that the body's shape covers, the share that are both. */
static double overlap_with_shape(const Body *body) {
    const Shape *shape = shape_of(body->kind);
    vec3s from = pose_to_own(&body->pose, glms_vec3_sub(harness.frame.view.eye, body->pose.centre));
    double both = 0, either = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            bool covered = false, drawn = shot_change_at(&without, &with, x, y) >= CLEAR_CHANGE;
            for (int i = 0; i < PART_CAPACITY && shape->parts[i].half.x > 0; i++)
                covered |= meets_part(&shape->parts[i], glms_vec3_divs(from, body->size),
                                      pose_to_own(&body->pose, ray_through(x, y)));
            both += covered && drawn;
            either += covered || drawn;
        }
    return both / either;
}

static void look_up_at_the_sky(float range) {
    harness_size(WIDTH, HEIGHT);
    harness_look(glms_vec3_muladds(glms_vec3_normalize((vec3s){{0.8f, -0.5f, 0.5f}}), range, aloft),
                 aloft, 0.4f);
    harness_draw(&without);
}

static void a_body_s_silhouette_is_its_shape_s(void **state) {
    (void)state;
    /* The last four collide as boxes, which only roughly fit them. */
    static const double least[LOOSE_KIND_COUNT] = {
        [BODY_BOX] = 0.9,   [BODY_BALL] = 0.88, [BODY_PLANK] = 0.88, [BODY_BARREL] = 0.8,
        [BODY_DUCK] = 0.65, [BODY_BOAT] = 0.7,  [BODY_VASE] = 0.7};
    /* From these, low quality draws the fine, the medium and the coarse mesh. */
    static const float ranges[] = {2.5f, 5, 9};
    for (int i = 0; i < 3; i++) {
        look_up_at_the_sky(ranges[i]);
        for (BodyKind kind = 0; kind < LOOSE_KIND_COUNT; kind++) {
            Body *body = put(kind, aloft, 1, 0);
            harness_draw(&with);
            assert_between(overlap_with_shape(body), least[kind], 1);
            bodies_remove_loose(&harness.world->bodies);
        }
    }
}

static void a_body_is_drawn_between_its_poses(void **state) {
    (void)state;
    look_up_at_the_sky(8);
    Body *ball = put(BODY_BALL, aloft, 0.8f, 0);
    ball->pose_before.centre = glms_vec3_add(aloft, view_right(&harness.frame.view));
    for (int quarter = 0; quarter <= 4; quarter++) {
        harness.frame.alpha = (float)quarter / 4;
        harness_draw(&with);
        vec3s place = glms_vec3_lerp(ball->pose_before.centre, aloft, harness.frame.alpha);
        assert_between(
            glms_vec2_distance(shot_centre_of_change(&without, &with), harness_project(place)), 0,
            1);
    }
}

static void a_board_shrinks_away_and_a_held_body_is_brighter(void **state) {
    (void)state;
    static Screenshot held;
    look_up_at_the_sky(3);
    Body *board = put(BODY_PLANK, aloft, 1, 0);
    board->ticks_left = 2 * VANISHING_TICKS;
    harness_draw(&with);
    int whole = count_changed(&without, &with);
    board->leash.ticks = -1;
    harness_draw(&held);
    assert_true(shot_grey(&held, WIDTH / 2, HEIGHT / 2) >
                shot_grey(&with, WIDTH / 2, HEIGHT / 2) + 5);

    board->ticks_left = VANISHING_TICKS / 2 + 1;
    harness_draw(&with);
    assert_between(count_changed(&without, &with), 0.18 * whole, 0.3 * whole); /* half as long */
    board->ticks_left = 1;
    harness_draw(&with);
    assert_int_equal(count_changed(&without, &with), 0);
}

/* Where light from a point under calm water leaves it for the eye: the quickest way, as Fermat's
 * principle has it. */
static vec3s leaves_water_at(vec3s point, vec3s eye) {
    vec3s best = point;
    float least = INFINITY;
    for (int i = 0; i < 10000; i++) {
        vec3s at = glms_vec3_lerp(point, eye, (float)i / 10000);
        at.y = 0;
        float time = 1.333f * glms_vec3_distance(point, at) + glms_vec3_distance(at, eye);
        if (time < least) best = at;
        least = fminf(least, time);
    }
    return best;
}

static void a_sunk_body_is_seen_where_refraction_puts_it(void **state) {
    (void)state;
    vec3s place = glms_vec3_muladds(GLMS_YUP, -0.22f, OPEN_WATER);
    vec3s eye = glms_vec3_add(OPEN_WATER, (vec3s){{0, 1.5f, 2}});
    harness_size(WIDTH, HEIGHT);
    harness_look(eye, OPEN_WATER, 0.25f);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        /* Stone and iron cast the same shadow, so only the ball itself differs. */
        Body *ball = put(BODY_BALL, place, 0.15f, 2);
        harness_draw(&without);
        ball->density = 10;
        harness_draw(&with);
        bodies_remove_loose(&harness.world->bodies);
        vec2s seen = shot_centre_of_change(&without, &with);
        assert_between(glms_vec2_distance(seen, harness_project(leaves_water_at(place, eye))), 0,
                       2.5);
        assert_between(glms_vec2_distance(seen, harness_project(place)), 8, 100);
    }
}

static void a_body_shades_the_land_and_the_bed(void **state) {
    (void)state;
    const vec3s sites[] = {OPEN_WATER, {{9, 0, 3}}};
    WorldSettings settings = quiet_settings();
    settings.hour = 12.5f;
    harness_new_world(settings);
    harness_size(WIDTH, HEIGHT);
    for (int i = 0; i < 2; i++) {
        vec3s foot = sites[i];
        foot.y = fmaxf(terrain_height(meadow(), foot.x, foot.z), 0);
        /* The eye is under the box, so it sees only the shadow. */
        harness_look(glms_vec3_muladds(GLMS_YUP, 0.5f, foot), foot, 0.5f);
        harness_draw(&without);
        put(BODY_BOX, glms_vec3_muladds(GLMS_YUP, 1.3f, foot), 1.5f, 0);
        harness_draw(&with);
        assert_between(shot_grey(&with, WIDTH / 2, HEIGHT / 2) /
                           shot_grey(&without, WIDTH / 2, HEIGHT / 2),
                       0.5, 0.95);
    }
}

static void a_burst_target_goes_with_its_shadow_and_comes_back(void **state) {
    (void)state;
    Target *target = &harness.world->bodies.targets[0];
    harness_size(WIDTH, HEIGHT);
    harness_look(glms_vec3_muladds(GLMS_YUP, 12, target->foot), target->foot, 0.25f);
    harness_draw(&with);
    target->standing = 0;
    harness_draw(&without);
    /* More has changed than its top, seen from above, could hide. */
    float side =
        HEIGHT * TARGET_SIZE /
        (2 * (12 - TARGET_SIZE) * view_half_extent(&harness.frame.view, (float)WIDTH / HEIGHT).y);
    assert_between(count_changed(&with, &without), 1.15 * side * side, 4 * side * side);
    target->standing = 1;
    harness_draw(&without);
    assert_true(shot_change(&with, &without) == 0);
}

/* In pixels. */
static int badges_area(void) {
    harness.world->attempt.state = ATTEMPT_NONE;
    harness_draw(&without);
    harness.world->attempt.state = ATTEMPT_PLAYING;
    harness_draw(&with);
    return count_changed(&without, &with);
}

static void a_tower_has_one_badge_of_one_size_until_its_goal_is_met(void **state) {
    (void)state;
    Body *boxes[2];
    for (int i = 0; i < 2; i++) {
        boxes[i] = put(BODY_BOX, glms_vec3_muladds(GLMS_YUP, -0.3f * (float)i, aloft), 0.3f, 0);
        boxes[i]->goal = GOAL_TOPPLE;
    }
    look_up_at_the_sky(16);
    int one = badges_area();
    look_up_at_the_sky(8);
    assert_between(one, 12, 50);
    assert_between(badges_area(), 0.7 * one, 1.3 * one);
    assert_true(shot_centre_of_change(&without, &with).y < harness_project(aloft).y);

    boxes[1]->pose.centre = glms_vec3_add(aloft, view_right(&harness.frame.view));
    boxes[1]->pose_before = boxes[1]->pose;
    assert_between(badges_area(), 1.6 * one, 2.4 * one);
    for (int i = 0; i < 2; i++) {
        boxes[i]->goal_met_at = 1;
        boxes[i]->age = i ? TICKS_PER_SECOND / 2 : 3 * TICKS_PER_SECOND;
    }
    assert_between(badges_area(), 0.7 * one, 1.3 * one); /* the later one's tick */
}

static void the_wind_sock_streams_downwind_and_droops_in_a_light_wind(void **state) {
    (void)state;
    Level *level = &harness.world->terrain.level;
    vec3s middle = glms_vec3_muladds(GLMS_YUP, 0.7f, level->launcher);
    harness_size(WIDTH, HEIGHT);
    harness_look(glms_vec3_muladds(GLMS_ZUP, 4, middle), middle, 0.8f);
    harness_draw(&without);
    vec2s seen[3];
    for (int i = 0; i < 3; i++) {
        level->wind.x = (float[]){0.2f, 1.5f, -1.5f}[i];
        harness_draw(&with);
        seen[i] = glms_vec2_sub(shot_centre_of_change(&without, &with), harness_project(middle));
    }
    assert_true(seen[1].x > seen[0].x + 1 && seen[1].y < seen[0].y - 1);
    assert_near(seen[2].x, -seen[1].x, 4);
}

const struct CMUnitTest toys_tests[] = {
    harness_test(a_body_s_silhouette_is_its_shape_s),
    harness_test(a_body_is_drawn_between_its_poses),
    harness_test(a_board_shrinks_away_and_a_held_body_is_brighter),
    harness_test(a_sunk_body_is_seen_where_refraction_puts_it),
    harness_test(a_body_shades_the_land_and_the_bed),
    harness_test(a_burst_target_goes_with_its_shadow_and_comes_back),
    harness_test(a_tower_has_one_badge_of_one_size_until_its_goal_is_met),
    harness_test(the_wind_sock_streams_downwind_and_droops_in_a_light_wind),
    {0},
};
