/* By the Bowyer-Watson algorithm. Each point in turn removes the triangles whose circumcircles hold
 * it, and is joined to the edges of the hole that they leave. */
#include "base/delaunay.h"

#include "base/random.h"

#include <stdlib.h>

/* The first triangle's corners are this far out, and are dropped at the end. */
#define FAR_OUT 1e4
/* Four points on one circle could be joined either way, so none is left exactly where it is. */
#define JITTER 1e-4f

typedef struct {
    double x, y;
} Point;

typedef struct {
    int corners[3];
    Point centre; /* of its circumcircle */
    double radius_squared;
} Triangle;

typedef struct {
    int from, to;
} Edge;

typedef struct {
    Point *points;
    Triangle *triangles;
    Edge *hole;
    int triangle_count, hole_count, capacity;
} Triangulation;

static void add_triangle(Triangulation *mesh, int a, int b, int c) {
    Point origin = mesh->points[c];
    Point u = {mesh->points[a].x - origin.x, mesh->points[a].y - origin.y};
    Point v = {mesh->points[b].x - origin.x, mesh->points[b].y - origin.y};
    double uu = u.x * u.x + u.y * u.y, vv = v.x * v.x + v.y * v.y;
    double scale = 2 * (u.x * v.y - u.y * v.x);
    double x = (v.y * uu - u.y * vv) / scale, y = (u.x * vv - v.x * uu) / scale;
    if (mesh->triangle_count < mesh->capacity)
        mesh->triangles[mesh->triangle_count++] =
            (Triangle){{a, b, c}, {origin.x + x, origin.y + y}, x * x + y * y};
}

/* An edge that two removed triangles share lies inside the hole. */
static void add_to_hole(Triangulation *mesh, int from, int to) {
    for (int i = 0; i < mesh->hole_count; i++) {
        if (mesh->hole[i].from != to || mesh->hole[i].to != from) continue;
        mesh->hole[i] = mesh->hole[--mesh->hole_count];
        return;
    }
    mesh->hole[mesh->hole_count++] = (Edge){from, to};
}

static void insert(Triangulation *mesh, int number) {
    Point point = mesh->points[number];
    mesh->hole_count = 0;
    for (int i = mesh->triangle_count - 1; i >= 0; i--) {
        Triangle *triangle = &mesh->triangles[i];
        double x = point.x - triangle->centre.x, y = point.y - triangle->centre.y;
        if (x * x + y * y >= triangle->radius_squared) continue;
        for (int k = 0; k < 3; k++)
            add_to_hole(mesh, triangle->corners[k], triangle->corners[(k + 1) % 3]);
        *triangle = mesh->triangles[--mesh->triangle_count];
    }
    for (int i = 0; i < mesh->hole_count; i++)
        add_triangle(mesh, mesh->hole[i].from, mesh->hole[i].to, number);
}

bool delaunay_triangulate(const vec2s *points, int count,
                          void (*take)(void *context, const int corners[3]), void *context) {
    size_t capacity = 2 * (size_t)count + 1;
    Triangulation mesh = {calloc((size_t)count + 3, sizeof(Point)),
                          calloc(capacity, sizeof(Triangle)), calloc(3 * capacity, sizeof(Edge)),
                          .capacity = (int)capacity};
    bool has_room = mesh.points && mesh.triangles && mesh.hole;
    if (has_room) {
        Random random = {1};
        for (int i = 0; i < count; i++) {
            mesh.points[i].x = (double)points[i].x + random_between(&random, -JITTER, JITTER);
            mesh.points[i].y = (double)points[i].y + random_between(&random, -JITTER, JITTER);
        }
        mesh.points[count] = (Point){-FAR_OUT, -FAR_OUT};
        mesh.points[count + 1] = (Point){FAR_OUT, -FAR_OUT};
        mesh.points[count + 2] = (Point){0, FAR_OUT};
        add_triangle(&mesh, count, count + 1, count + 2);
        for (int i = 0; i < count; i++) insert(&mesh, i);
    }
    for (int i = 0; i < mesh.triangle_count; i++) {
        const int *corners = mesh.triangles[i].corners;
        if (corners[0] < count && corners[1] < count && corners[2] < count) take(context, corners);
    }
    free(mesh.points);
    free(mesh.triangles);
    free(mesh.hole);
    return has_room;
}
