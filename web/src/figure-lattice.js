/** What the figures that lay their cells out in rows and columns have in common. */
class LatticeFigure {
  /**
   * @param {string} name
   * @param {Shape} shape
   * @param {ConstructorParameters<typeof Lattice>[1]} margins
   */
  constructor(name, shape, margins) {
    this.name = name;
    this.shape = shape;
    this.lattice = new Lattice(shape, margins);
    this.tile = this.lattice.tile;
    this.width = this.lattice.width;
    this.height = this.lattice.height;
    this.centreOf = this.lattice.centreOf.bind(this.lattice);
    this.cellAt = this.lattice.cellAt.bind(this.lattice);
  }
}
