package tare.model.recipe;

public enum Unit {
  OUNCE,
  GALLON,
  GRAM,
  CUP,
  TABLESPOON,
  TEASPOON,
  POUND,
  ITEM
}
