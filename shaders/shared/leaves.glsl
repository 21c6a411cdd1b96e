// The opacity of foliage. Its faintest pixels are dropped, so that they write no depth.
float leaf_opacity(float alpha) {
    if (alpha < 0.14) discard;
    return min((alpha - 0.14) * 1.9, 1.0);
}
