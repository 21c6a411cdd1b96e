#include "sim/particles/emitter.h"

static float draw(Random *random, Span span) {
    return random_between(random, span.low, span.high);
}

void emitter_emit(const Emitter *emitter, ParticlePool *pool, Random *random, vec3s from, vec3s to,
                  vec3s velocity) {
    for (int i = 0; i < emitter->count; i++) {
        vec3s offset = random_in_ball(random);
        if (emitter->level) offset.y = 0;
        vec3s direction = glms_vec3_normalize(offset);
        vec3s source = glms_vec3_lerp(from, to, ((float)i + 0.5f) / (float)emitter->count);
        source.y += emitter->height;

        Particle particle;
        particle.position =
            glms_vec3_muladds(emitter->level ? direction : offset, emitter->scatter, source);
        particle.velocity = glms_vec3_muladds(direction, draw(random, emitter->outward), velocity);
        particle.velocity.y += draw(random, emitter->upward);
        particle.fade = 1 / draw(random, emitter->seconds);
        particle.look.colour =
            glms_vec3_lerp(emitter->colours[0], emitter->colours[1], random_between(random, 0, 1));
        particle.look.size = draw(random, emitter->size);
        particle.look.spin = random_between(random, -emitter->spin, emitter->spin);
        particle.look.seed = random_between(random, 0, 1);
        pool_add(pool, &particle);
    }
}
