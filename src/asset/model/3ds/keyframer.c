/* Places a 3DS file's meshes by the keyframer's hierarchy. */
#include "asset/model/3ds/load_3ds.h"

#include "asset/model/name.h"
#include "base/integers.h"

#include <stdlib.h>

enum { ID_COUNT = 0x10000 };

typedef enum { UNVISITED, CLIMBED, PLACED } VisitState;

/* A node in its tree. */
typedef struct {
    mat4s world;
    int parent, child; /* the child is the one that we last climbed from; -1 is none */
    VisitState state;
} TreeNode;

static mat4s local_transform(const Node3ds *node) {
    mat4s transform = glms_translate_make(node->position);
    if (node->angle != 0 && glms_vec3_norm(node->axis) > 0)
        transform = glms_rotate(transform, -node->angle, node->axis);
    return glms_scale(transform, node->scale);
}

/* A parent that does not exist makes its child a root. */
static bool link_parents(const File3ds *file, TreeNode *tree) {
    int *after_node = calloc(ID_COUNT, sizeof *after_node); /* by id; its index plus one */
    if (!after_node) return false;
    for (int i = file->node_count - 1; i >= 0; i--)
        if (file->nodes[i].id < NO_PARENT_3DS) after_node[file->nodes[i].id] = i + 1;
    for (int i = 0; i < file->node_count; i++)
        tree[i] = (TreeNode){.parent = after_node[file->nodes[i].parent_id] - 1, .child = -1};
    free(after_node);
    return true;
}

/* Climbs to a root or to a node that is placed, and places each on the way back down. So every node
 * is visited once, and no depth can overflow the stack. */
static bool place_node(const File3ds *file, TreeNode *tree, int start, Error *error) {
    int top = -1;
    for (int node = start; node >= 0 && tree[node].state != PLACED; node = tree[node].parent) {
        if (tree[node].state == CLIMBED)
            return error_set(error, "its hierarchy has a parent loop: node %d is its own ancestor",
                             file->nodes[node].id);
        tree[node].state = CLIMBED;
        tree[node].child = top;
        top = node;
    }
    for (int node = top; node >= 0; node = tree[node].child) {
        TreeNode *entry = &tree[node];
        entry->world = local_transform(&file->nodes[node]);
        if (entry->parent >= 0)
            entry->world = glms_mat4_mul(tree[entry->parent].world, entry->world);
        entry->state = PLACED;
    }
    return true;
}

/* Positions are stored already placed, so this first takes them back to the mesh's own space. */
static mat4s instance_transform(const Mesh3ds *mesh, const Node3ds *node, mat4s world) {
    float determinant = glms_mat4_det(mesh->matrix);
    if (determinant == 0) return glms_mat4_identity(); /* there is no way back */
    mat4s transform = glms_translate(world, glms_vec3_negate(node->pivot));
    if (determinant < 0) transform = glms_scale(transform, (vec3s){{-1, 1, 1}});
    return glms_mat4_mul(transform, glms_mat4_inv(mesh->matrix));
}

static int run_length(const NameEntry *entries, const NameEntry *end, const char *name) {
    int length = 0;
    while (entries + length < end && strcmp(entries[length].name, name) == 0) length++;
    return length;
}

/* Exporters cut names short, so several meshes can share one. They take that name's nodes in turn,
 * and the last of whichever runs out first serves for the rest. */
static void pair_with_nodes(File3ds *file, const TreeNode *tree, NameEntry *entries) {
    NameEntry *meshes = entries, *nodes = entries + file->mesh_count;
    int node_count = 0;
    for (int i = 0; i < file->mesh_count; i++) meshes[i] = (NameEntry){file->meshes[i].name, i};
    for (int i = 0; i < file->node_count; i++)
        if (file->nodes[i].mesh) nodes[node_count++] = (NameEntry){file->nodes[i].mesh, i};
    name_sort(meshes, file->mesh_count);
    name_sort(nodes, node_count);

    for (int first = 0, namesakes; first < file->mesh_count; first += namesakes) {
        const char *name = meshes[first].name;
        namesakes = run_length(meshes + first, meshes + file->mesh_count, name);
        int first_node = name_find(nodes, node_count, name);
        int uses = first_node < 0 ? 0 : run_length(nodes + first_node, nodes + node_count, name);
        for (int i = 0; i < namesakes || i < uses; i++) {
            int mesh = meshes[first + int_min(i, namesakes - 1)].index;
            if (uses == 0) {
                file->meshes_left_out += file->meshes[mesh].faces.count > 0;
                continue;
            }
            int node = nodes[first_node + int_min(i, uses - 1)].index;
            if (file->meshes[mesh].faces.count)
                file->instances[file->instance_count++] = (Instance3ds){
                    instance_transform(&file->meshes[mesh], &file->nodes[node], tree[node].world),
                    mesh};
        }
    }
}

static void leave_as_stored(File3ds *file) {
    file->meshes_left_out = 0;
    for (int mesh = 0; mesh < file->mesh_count; mesh++)
        if (file->meshes[mesh].faces.count)
            file->instances[file->instance_count++] = (Instance3ds){glms_mat4_identity(), mesh};
}

bool keyframer_find_instances(File3ds *file, Error *error) {
    size_t most = (size_t)file->mesh_count + (size_t)file->node_count;
    file->instances = malloc(most * sizeof(Instance3ds));
    TreeNode *tree = calloc((size_t)file->node_count + 1, sizeof *tree);
    NameEntry *entries = malloc(most * sizeof *entries);
    bool ok = file->instances && tree && entries && link_parents(file, tree);
    if (!ok) error_set(error, "out of memory");
    for (int i = 0; ok && i < file->node_count; i++) ok = place_node(file, tree, i, error);
    if (ok) pair_with_nodes(file, tree, entries);
    if (ok && file->instance_count == 0) leave_as_stored(file);
    free(entries);
    free(tree);
    return ok;
}
