// Gives a leaf a crisp edge. With multisampling the result becomes its coverage of the pixel.
float cut_out(float alpha) {
    float coverage = (alpha - 0.38) / max(fwidth(alpha), 0.08) + 0.5;
    if (coverage < (QUALITY == LOW ? 0.5 : 0.1)) discard;
    return QUALITY == LOW ? 1.0 : min(coverage, 1.0);
}
