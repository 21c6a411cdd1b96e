// A shadow map has no colour.
void main() {}
