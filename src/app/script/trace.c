#include "app/script/trace.h"

#include "base/text.h"

#include <inttypes.h>

static bool is_trace(const char *path) {
    return output_starts_with(path, "{\"tick\":1,\"hash\":\"");
}

const OutputKind trace_kind = {"trace", is_trace, .is_live = true};

static void write_vector(FILE *stream, const char *key, vec3s vector) {
    (void)fprintf(stream, ",\"%s\":", key);
    for (int axis = 0; axis < 3; axis++) {
        (void)fputc(axis ? ',' : '[', stream);
        json_write_number(stream, vector.raw[axis]);
    }
    (void)fputc(']', stream);
}

static void write_missiles(FILE *stream, const World *world) {
    (void)fputs(",\"missiles\":[", stream);
    for (int i = 0; i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        float seconds = missile_seconds(missile);
        (void)fprintf(stream, "%s{\"id\":%" PRIu32, i ? "," : "", missile->id);
        write_vector(stream, "position", trajectory_position(&missile->path, seconds));
        write_vector(stream, "velocity", trajectory_velocity(&missile->path, seconds));
        (void)fputc('}', stream);
    }
    (void)fputc(']', stream);
}

static void write_bodies(FILE *stream, const Bodies *bodies) {
    (void)fputs(",\"bodies\":[", stream);
    for (int i = 0, written = 0; i < bodies->count; i++) {
        const Body *body = &bodies->list[i];
        if (!body_is_loose(body)) continue;
        (void)fprintf(stream, "%s{\"id\":%" PRIu32 ",\"kind\":\"%s\"", written++ ? "," : "",
                      body->id, body_kind_names[body->kind]);
        write_vector(stream, "position", body->pose.centre);
        write_vector(stream, "velocity", body->velocity);
        (void)fputc('}', stream);
    }
    (void)fputc(']', stream);
}

static void write_events(FILE *stream, const World *world) {
    (void)fputs(",\"events\":[", stream);
    int written = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (!event_names[event->type]) continue;
        (void)fprintf(stream, "%s{\"type\":\"%s\"", written++ ? "," : "", event_names[event->type]);
        write_vector(stream, "position", event->position);
        (void)fputc('}', stream);
    }
    (void)fputc(']', stream);
}

static void write_round(FILE *stream, const Round *round, const Bodies *bodies) {
    static const char *const phases[] = {
        [ROUND_NONE] = "none", [ROUND_PLAYING] = "playing", [ROUND_OVER] = "over"};
    (void)fprintf(stream, ",\"round\":{\"phase\":\"%s\",\"score\":%d,\"missiles_left\":%d",
                  phases[round->phase], round->score, round->missiles_left);
    (void)fputs(",\"crates\":[", stream);
    for (int i = 0, written = 0; i < bodies->count; i++) {
        const Body *crate = &bodies->list[i];
        if (crate->kind != BODY_CRATE) continue;
        (void)fprintf(stream, "%s{\"slot\":%d", written++ ? "," : "", crate->slot);
        write_vector(stream, "position", crate->pose.centre);
        write_vector(stream, "velocity", crate->velocity);
        (void)fputc('}', stream);
    }
    (void)fputs("]}", stream);
}

static void write_level(FILE *stream, const Level *level, const Attempt *attempt) {
    (void)fputs(",\"level\":{\"name\":", stream);
    json_write_string(stream, level->name[0] ? level->name : level->title);
    (void)fprintf(stream, ",\"state\":\"%s\",\"shots\":%d,\"stars\":%d}",
                  attempt_state_names[attempt->state], attempt->shots, attempt->stars);
}

bool trace_write(Output *output, uint64_t tick, const World *world, CameraMode mode, vec3s eye,
                 Error *error) {
    FILE *stream = output_stream(output, error);
    if (!stream) return false;
    (void)fprintf(stream, "{\"tick\":%" PRIu64 ",\"hash\":\"%08" PRIx32 "\",\"particles\":%d", tick,
                  world_hash(world), effects_count(&world->effects));
    (void)fputs(",\"water_energy\":", stream);
    json_write_number(stream, ripple_energy(world->ripples));
    (void)fprintf(stream, ",\"camera\":{\"mode\":\"%s\"", camera_mode_names[mode]);
    write_vector(stream, "eye", eye);
    (void)fputc('}', stream);
    write_missiles(stream, world);
    write_bodies(stream, &world->bodies);
    write_level(stream, &world->terrain.level, &world->attempt);
    write_events(stream, world);
    write_round(stream, &world->round, &world->bodies);
    (void)fputs("}\n", stream);
    /* A line at a time, for whoever follows a live run. */
    return file_flush(stream, output->name, error);
}
