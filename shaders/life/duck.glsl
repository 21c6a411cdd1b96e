const int BODY = 0, HEAD = 1, BILL = 2, EYE = 3, FOOT = 4, CURL = 5;
const int COVERT = 6, TERTIAL = 7, SECONDARY = 8, PRIMARY = 9, TAIL_FEATHER = 10; // single feathers
const int DRAKE = 0, HEN = 1, DUCKLING = 2;

uniform int kind;
