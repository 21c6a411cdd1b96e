const int LEAF = 0, STEM = 1, SEPAL = 2, PETAL = 3, STAMEN = 4;
