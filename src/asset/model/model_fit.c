/* Turns a model of any size and heading into a missile. */
#include "asset/model/model.h"

#include "base/integers.h"

/* The grid is odd, so that a fin on the middle plane falls in cells that mirror themselves. */
enum { SAMPLES = 32768, GRID = 9, SLICES = 20, END_SLICES = 2, STRIPS = 48 };

/* Shares of the surface that lie elsewhere once it is mirrored. */
static const float symmetric = 0.08f, lopsided = 0.2f;
/* A glider's body is this much of its span, or more. */
static const float shortest_body = 0.3f;
/* With less evidence than this, the nose is at an axis's positive end. */
static const float undecided = 0.03f;
/* It takes this much to overrule a format that says which way its models face. */
static const float convincing = 0.6f;
/* A model is made smaller rather than wider than this many lengths. */
static const float widest = 2.5f;

/* The outline of a slice, cut into strips along each of the two axes across it. A strip reaches
 * from the cell `first` to the one before `end`, which is 0 if it is empty. */
typedef struct {
    struct Strip {
        uint8_t first, end;
    } strips[2][STRIPS];
} Section;

/* How the surface is spread through its box, whatever the size of its triangles. */
typedef struct {
    vec3s least, size;
    vec3s centre;
    int cells[GRID][GRID][GRID];
    vec3s slices[3][SLICES][2]; /* along each axis, the box around each slice, from 0 to 1 */
    Section sections[3][SLICES];
} Survey;

static int bin(float share, int bins) {
    return (int)fminf(fmaxf(share * (float)bins, 0), (float)bins - 1);
}

/* From 0 to 1 along each axis. */
static vec3s in_box(const Survey *survey, vec3s position) {
    vec3s at;
    for (int axis = 0; axis < 3; axis++) {
        float size = survey->size.raw[axis];
        at.raw[axis] = size > 0 ? (position.raw[axis] - survey->least.raw[axis]) / size : 0.5f;
    }
    return at;
}

static void add_sample(Survey *survey, vec3s position) {
    vec3s at = in_box(survey, position);
    survey->cells[bin(at.x, GRID)][bin(at.y, GRID)][bin(at.z, GRID)]++;
    for (int axis = 0; axis < 3; axis++) {
        int slice = bin(at.raw[axis], SLICES);
        int cell[2] = {bin(at.raw[(axis + 1) % 3], STRIPS), bin(at.raw[(axis + 2) % 3], STRIPS)};
        for (int i = 0; i < 2; i++) {
            struct Strip *strip = &survey->sections[axis][slice].strips[i][cell[i]];
            if (strip->end == 0 || cell[!i] < strip->first) strip->first = (uint8_t)cell[!i];
            if (cell[!i] >= strip->end) strip->end = (uint8_t)(cell[!i] + 1);
        }
        vec3s *box = survey->slices[axis][slice];
        box[0] = glms_vec3_minv(box[0], at);
        box[1] = glms_vec3_maxv(box[1], at);
    }
}

/* Points of the plastic-number sequence, which fill a triangle evenly. */
static vec3s point_in_triangle(const vec3s corners[3], int sample) {
    float u = (float)fmod(sample * 0.7548776662, 1), v = (float)fmod(sample * 0.5698402910, 1);
    vec3s on_edge = glms_vec3_lerp(corners[1], corners[2], v);
    return glms_vec3_lerp(corners[0], on_edge, sqrtf(u));
}

static void measure(Survey *survey, const Model *model) {
    vec3s bounds[2];
    model_bounds(model, bounds);
    *survey = (Survey){.least = bounds[0], .size = glms_vec3_sub(bounds[1], bounds[0])};
    for (int axis = 0; axis < 3; axis++)
        for (int slice = 0; slice < SLICES; slice++)
            survey->slices[axis][slice][0] = glms_vec3_one();

    double total = model_area(model), covered = 0, centre[3] = {0};
    for (int index = 0, sample = 0; total > 0 && index < model->index_count; index += 3) {
        vec3s corners[3];
        double share = model_triangle_area(model, index) / total;
        for (int i = 0; i < 3; i++) {
            corners[i] = model->vertices[model->indices[index + i]].position;
            for (int axis = 0; axis < 3; axis++) centre[axis] += corners[i].raw[axis] * share / 3;
        }
        for (covered += share; sample + 0.5 < covered * SAMPLES; sample++)
            add_sample(survey, point_in_triangle(corners, sample));
    }
    survey->centre = (vec3s){{(float)centre[0], (float)centre[1], (float)centre[2]}};
}

static float asymmetry(const Survey *survey, int axis) {
    int moved = 0;
    for (int cell = 0; cell < GRID * GRID * GRID; cell++) {
        int at[3] = {cell % GRID, cell / GRID % GRID, cell / (GRID * GRID)};
        int here = survey->cells[at[0]][at[1]][at[2]];
        at[axis] = GRID - 1 - at[axis];
        int there = survey->cells[at[0]][at[1]][at[2]];
        if (here > there) moved += here - there;
    }
    return (float)moved / SAMPLES;
}

/* The longest axis, unless that is a wingspan: its two halves match, and the next longest's differ.
 */
static int body_axis(const Survey *survey, int usual_axis) {
    const float *size = survey->size.raw;
    int longest = usual_axis; /* wins a tie */
    for (int axis = 0; axis < 3; axis++)
        if (size[axis] > size[longest] * 1.001f) longest = axis;
    int a = (longest + 1) % 3, b = (longest + 2) % 3, next = size[a] > size[b] ? a : b;
    bool is_span = size[next] >= size[longest] * shortest_body &&
                   asymmetry(survey, longest) < symmetric && asymmetry(survey, next) > lopsided;
    return is_span ? next : longest;
}

/* From -1 to 1: how much narrower the far end is than the near one. */
static float taper(const Survey *survey, int axis) {
    float widths[2] = {0};
    for (int end = 0; end < 2; end++) {
        for (int slice = 0; slice < END_SLICES; slice++) {
            const vec3s *box = survey->slices[axis][end ? SLICES - 1 - slice : slice];
            vec3s size = glms_vec3_mul(glms_vec3_sub(box[1], box[0]), survey->size);
            widths[end] += fmaxf(size.raw[(axis + 1) % 3] + size.raw[(axis + 2) % 3], 0);
        }
    }
    return (widths[0] - widths[1]) / fmaxf(widths[0] + widths[1], FLT_MIN);
}

/* From -1 to 1: how far along the axis the parts are that stick out most `across` it. */
static float fin_position(const Survey *survey, int axis, int across) {
    float middle = in_box(survey, survey->centre).raw[across], moment = 0, total = 0;
    for (int slice = 0; slice < SLICES; slice++) {
        const vec3s *box = survey->slices[axis][slice];
        float reach = fmaxf(box[1].raw[across] - middle, middle - box[0].raw[across]);
        float weight = powf(fmaxf(reach, 0), 8);
        moment += weight * ((2 * (float)slice + 1) / SLICES - 1);
        total += weight;
    }
    return moment / fmaxf(total, FLT_MIN);
}

static bool is_inside(struct Strip strip, int cell) {
    return cell > strip.first && cell < strip.end - 1;
}

/* In cells. Wings, fins and blades enclose next to nothing, so this is the body's cross-section. */
static int enclosed_area(const Section *section) {
    int area = 0;
    for (int a = 0; a < STRIPS; a++)
        for (int b = 0; b < STRIPS; b++)
            area += is_inside(section->strips[0][a], b) && is_inside(section->strips[1][b], a);
    return area;
}

/* What is seen of a body from the side, slice by slice from one of its ends. */
typedef struct {
    int areas[SLICES], largest_area;
    int heights[SLICES]; /* in strips that hold anything, so that a rotor adds only one */
    bool is_widest_on_top;
} Profile;

static Profile profile_from(const Survey *survey, int axis, int end) {
    /* A craft's left mirrors its right better than its top mirrors its bottom. */
    float asymmetries[2] = {asymmetry(survey, (axis + 1) % 3), asymmetry(survey, (axis + 2) % 3)};
    int up = asymmetries[1] > asymmetries[0], top_first = STRIPS, top_end = 0;
    Profile profile = {0};
    for (int slice = 0; slice < SLICES; slice++) {
        const Section *section = &survey->sections[axis][end ? SLICES - 1 - slice : slice];
        profile.areas[slice] = enclosed_area(section);
        profile.largest_area = int_max(profile.largest_area, profile.areas[slice]);
        for (int level = 0; level < STRIPS; level++) {
            struct Strip strip = section->strips[up][level];
            profile.heights[slice] += strip.end > 0;
            if (strip.end == 0 || level < STRIPS * 4 / 5) continue;
            top_first = int_min(top_first, strip.first);
            top_end = int_max(top_end, strip.end);
        }
    }
    profile.is_widest_on_top = asymmetries[up] > lopsided && top_end - top_first > STRIPS * 9 / 10;
    return profile;
}

/* How many slices from the end enclose less than this share of the largest area. */
static int thin_length(const Profile *profile, float share) {
    int length = 0;
    while (length < SLICES && (float)profile->areas[length] < share * (float)profile->largest_area)
        length++;
    return length;
}

/* The slices in a helicopter's tail boom at this end, or 0 if there is none. Unlike a long thin
 * nose, a boom ends in a fin, or trails from a cabin with a rotor on top. */
static int tail_boom_length(const Survey *survey, int axis, int end) {
    Profile profile = profile_from(survey, axis, end);
    int length = thin_length(&profile, 0.25f), tallest = 0;
    if (length < SLICES * 3 / 10 || profile.largest_area < STRIPS) return 0;
    for (int slice = 0; slice < length; slice++) {
        if (2 * tallest > 3 * profile.heights[slice] + 2) return length;
        if (slice < SLICES / 5) tallest = int_max(tallest, profile.heights[slice]);
    }
    return profile.is_widest_on_top && thin_length(&profile, 0.1f) >= SLICES * 2 / 5 ? length : 0;
}

/* The nose is the narrower end, but a nozzle can be narrower still; so fins count too. A tail boom
 * is narrowest of all, and settles it. */
static ModelAxis find_nose(const Survey *survey, const Model *model) {
    int axis = body_axis(survey, model->y_is_up ? 2 : 1);
    float fins =
        fin_position(survey, axis, (axis + 1) % 3) + fin_position(survey, axis, (axis + 2) % 3);
    float needed = model->z_is_front && axis == 2 ? convincing : undecided;
    int boom = tail_boom_length(survey, axis, 1) - tail_boom_length(survey, axis, 0);
    bool backwards = boom ? boom > 0 : taper(survey, axis) - fins < -needed;
    return (ModelAxis)(MODEL_AXIS_PLUS_X + 2 * axis + backwards);
}

static int axis_of(ModelAxis nose) {
    return ((int)nose - MODEL_AXIS_PLUS_X) / 2;
}

static bool is_negative(ModelAxis nose) {
    return ((int)nose - MODEL_AXIS_PLUS_X) % 2;
}

/* From the missile's axes to the file's. A model whose nose points up its format's axis was either
 * standing on its tail, or made with the other axis up. */
static mat3s orientation(const Model *model) {
    int axis = axis_of(model->nose);
    vec3s forward = glms_vec3_zero(), up = glms_vec3_zero();
    forward.raw[axis] = is_negative(model->nose) ? -1 : 1;
    up.raw[axis == 2 || (axis == 0 && model->y_is_up) ? 1 : 2] = 1;
    return (mat3s){.col = {glms_vec3_cross(up, forward), up, forward}};
}

static void turn_back(Model *model) {
    mat3s turn = orientation(model);
    for (int i = 0; i < model->vertex_count; i++) {
        model->vertices[i].position = glms_mat3_mulv(turn, model->vertices[i].position);
        model->vertices[i].normal = glms_mat3_mulv(turn, model->vertices[i].normal);
    }
}

void model_fit(Model *model, ModelAxis nose) {
    if (model->nose != MODEL_AXIS_AUTO) turn_back(model);
    Survey survey;
    measure(&survey, model);
    model->nose = nose == MODEL_AXIS_AUTO ? find_nose(&survey, model) : nose;
    int axis = axis_of(model->nose);
    bool backwards = is_negative(model->nose);
    mat3s turn = glms_mat3_transpose(orientation(model));

    /* Sideways, the middle of the surface finds a body's axis where the middle of the box would
     * not: think of three fins. That is where the exhaust comes from. */
    vec3s tail = survey.centre;
    tail.raw[axis] = survey.least.raw[axis] + (backwards ? survey.size.raw[axis] : 0);
    float length =
        fmaxf(survey.size.raw[axis], fmaxf(glms_vec3_max(survey.size) / widest, FLT_MIN));
    for (ModelVertex *vertex = model->vertices; vertex < model->vertices + model->vertex_count;
         vertex++) {
        vec3s from_tail = glms_vec3_divs(glms_vec3_sub(vertex->position, tail), length);
        vertex->position = glms_mat3_mulv(turn, from_tail);
        vertex->position.z -= 0.5f;
        vertex->normal = glms_mat3_mulv(turn, vertex->normal);
    }
}
