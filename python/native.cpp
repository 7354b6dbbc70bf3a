// gyre._native. The package's Python code checks the arguments, and words the errors.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <gyre/disks.hpp>

#include "byte_grid.hpp"

namespace {

namespace nb = nanobind;
using namespace nb::literals;

/// Rows, columns, and the adjacent bytes of each cell.
using cell_bytes = nb::ndarray<std::uint8_t, nb::ndim<3>, nb::device::cpu>;

template <class Number>
using matrix = nb::ndarray<Number, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

gyre::python::byte_grid grid_of(const cell_bytes& cells) {
  return {.data = reinterpret_cast<std::byte*>(cells.data()),
          .rows = cells.shape(0),
          .cols = cells.shape(1),
          .row_stride = cells.stride(0),
          .col_stride = cells.stride(1),
          .cell_bytes = cells.shape(2)};
}

void bind_rings(nb::module_& module) {
  module.def(
      "turn_all_rings",
      [](const cell_bytes& cells, std::int64_t steps) {
        const nb::gil_scoped_release unlocked;
        gyre::python::turn_all_rings(grid_of(cells), steps);
      },
      "cells"_a.noconvert(), "steps"_a);
  module.def(
      "turn_each_ring",
      [](const cell_bytes& cells, const std::vector<std::int64_t>& steps) {
        const nb::gil_scoped_release unlocked;
        gyre::python::turn_each_ring(grid_of(cells), steps);
      },
      "cells"_a.noconvert(), "steps"_a);
}

// A board's methods keep the GIL, which is what makes it safe to share between threads.
void bind_disks(nb::module_& module) {
  using gyre::disk_board;
  nb::class_<disk_board>(module, "Board")
      .def(
          "__init__",
          [](disk_board* self, const matrix<const std::int32_t>& numbers) {
            new (self) disk_board{{numbers.data(), numbers.shape(0), numbers.shape(1)}};
          },
          "numbers"_a.noconvert())
      .def(
          "turn",
          [](disk_board& board, std::int64_t multiple, bool clockwise, std::int64_t steps) {
            const auto way =
                clockwise ? gyre::direction::clockwise : gyre::direction::counter_clockwise;
            const gyre::turn_result did = board.turn({multiple, way, steps});
            const gyre::exact_mean mean = did.mean.value_or(gyre::exact_mean{});
            return std::tuple{did.erased, mean.sum, mean.count};
          },
          "multiple"_a, "clockwise"_a, "steps"_a)
      .def(
          "copy_to",
          [](const disk_board& board, const matrix<std::int32_t>& numbers) {
            for (std::size_t disk = 0; disk < numbers.shape(0); ++disk) {
              for (std::size_t position = 0; position < numbers.shape(1); ++position) {
                numbers(disk, position) = board.at(disk, position).value_or(0);
              }
            }
          },
          "numbers"_a.noconvert())
      .def("__copy__", [](const disk_board& board) { return board; })
      .def("at", &disk_board::at, "disk"_a, "position"_a)
      .def("sum", &disk_board::sum)
      .def("remaining", &disk_board::remaining);
}

}  // namespace

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param): nanobind's macro
  bind_rings(module);
  bind_disks(module);
}
