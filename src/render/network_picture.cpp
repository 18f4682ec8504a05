#include "render/network_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/format.hpp"
#include "core/text.hpp"
#include "machine/fabric_network.hpp"
#include "render/assets.hpp"
#include "render/network_layout.hpp"

namespace linkjam {
namespace {

constexpr auto load_names =
    std::to_array<std::string_view>({"idle", "under 30%", "30 to 60%", "60 to 90%", "over 90%"});

std::string text_at(double x, double y, const std::string& text, std::string_view css_class = "") {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" class=\"{}\">{}</text>\n", x, y + 4, css_class,
                     escape_markup(text));
}

std::string rectangle(double x, double y, double width, double height) {
  return fmt::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")", x, y, width, height);
}

// `side` moves the line to its right, so that the two directions of a cable lie apart.
std::string curve(const Shape& from, const Shape& to, double side, bool bends) {
  const double dx = to.x - from.x;
  const double dy = to.y - from.y;
  const double length = std::hypot(dx, dy);
  const double x = -dy / length * side;
  const double y = dx / length * side;
  if (!bends) {
    return fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", from.x + x, from.y + y, to.x + x, to.y + y);
  }
  const double bulge = std::min(22 + 0.13 * length, 110.0);
  return fmt::format("M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}", from.x + x, from.y + y,
                     (from.x + to.x) / 2 + 1.5 * x - (dx == 0 ? bulge * 0.7 : 0),
                     (from.y + to.y) / 2 + 1.5 * y - (dx == 0 ? 0 : bulge), to.x + x, to.y + y);
}

class Painter {
 public:
  Painter(const Machine& machine, const PictureOptions& options)
      : machine_(machine),
        network_(wiring_of(
            machine,
            "an XML platform has no switches to lay out; export it to .dot, and draw that with Graphviz")),
        options_(options),
        nodes_(options.nodes == 0 ? network_.nodes() : std::min(options.nodes, network_.nodes())),
        layout_(lay_out(network_.topology(), nodes_)),
        bottom_(layout_.height) {}

  std::string paint() {
    paint_wires();
    paint_shapes();
    if (options_.shows_node_parts && !layout_.labels.empty()) {
      paint_node_parts();
    }
    paint_legend();
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"network\" viewBox=\"0 0 {0} "
        "{1:.0f}\">\n<title>The network of {2}</title>\n"
        "<style>\n{3}</style>\n<rect width=\"{0}\" height=\"{1:.0f}\" fill=\"white\"/>\n{4}</svg>\n",
        Layout::width, bottom_ + 6, escape_markup(machine_.description.name),
        std::string(asset("network.css")) + std::string(options_.tree ? asset("congestion.css") : ""), body_);
  }

 private:
  [[nodiscard]] bool has_loads() const { return !options_.loads.empty(); }

  [[nodiscard]] LinkId busiest(const Path& links) const {
    return has_loads()
               ? std::ranges::max(links, {}, [&](LinkId link) { return options_.loads[link].utilisation; })
               : links[0];
  }

  [[nodiscard]] double load(const Path& links) const {
    return has_loads() ? options_.loads[busiest(links)].utilisation : 0;
  }

  // 2 if the links hold the root of the congestion tree, 1 if one of them is backed up, and otherwise 0.
  [[nodiscard]] int part_in_tree(const Path& links) const {
    if (!options_.tree) {
      return 0;
    }
    const bool is_backed_up = std::ranges::find_first_of(links, options_.tree->backed_up) != links.end();
    return std::ranges::count(links, options_.tree->root) > 0 ? 2 : static_cast<int>(is_backed_up);
  }

  [[nodiscard]] std::string_view class_of(const Shape& shape) const {
    if (options_.tree &&
        std::ranges::find_first_of(shape.vertices, options_.tree->victims) != shape.vertices.end()) {
      return "node victim";
    }
    return network_.fabric().is_node(shape.vertices.front()) ? "node" : "switch";
  }

  // The attributes and the tooltip of an element that stands for these links.
  void add_element(std::string_view tag, std::string_view css_class, const std::string& geometry,
                   const Path& links) {
    if (!has_loads()) {
      body_ += fmt::format("<{} class=\"{}\" {}/>\n", tag, css_class, geometry);
      return;
    }
    if (const int part = part_in_tree(links); part > 0) {
      body_ += fmt::format("<{} class=\"halo {}\" {}/>\n", tag, part == 2 ? "root" : "backed-up", geometry);
    }
    std::vector<std::string> ids;
    std::ranges::transform(links, std::back_inserter(ids), [](LinkId link) { return std::to_string(link); });
    constexpr std::size_t most_listed = 64;
    ids = ids.size() > most_listed ? std::vector{std::to_string(busiest(links))} : ids;
    const LinkLoad& worst = options_.loads[busiest(links)];
    body_ += fmt::format(
        "<{0} class=\"{1} load{2}\" {3} data-links=\"{4}\"><title>{5}: {6:.0f}% busy, {7} "
        "flows</title></{0}>\n",
        tag, css_class, load_step(worst.utilisation), geometry, join(ids, " "),
        escape_markup(network_.link_name(busiest(links))), 100 * worst.utilisation, worst.flows);
  }

  [[nodiscard]] bool passes_a_shape(const Shape& a, const Shape& b) const {
    const bool in_rows = !layout_.labels.empty();
    if (in_rows || (a.x != b.x && a.y != b.y)) {
      return a.y == b.y;
    }
    return std::ranges::any_of(layout_.shapes, [&](const Shape& other) {
      return &other != &a && &other != &b && other.x >= std::min(a.x, b.x) && other.x <= std::max(a.x, b.x) &&
             other.y >= std::min(a.y, b.y) && other.y <= std::max(a.y, b.y);
    });
  }

  void paint_wires() {
    std::map<std::pair<std::size_t, std::size_t>, Path> between;
    const std::vector<Link>& links = network_.fabric().links();
    for (LinkId link = 0; link < links.size(); ++link) {
      const std::size_t from = layout_.shape_of[links[link].from];
      const std::size_t to = layout_.shape_of[links[link].to];
      if (from != Layout::not_drawn && to != Layout::not_drawn && from != to && (has_loads() || from < to)) {
        between[{from, to}].push_back(link);
      }
    }
    std::vector<std::pair<std::pair<std::size_t, std::size_t>, Path>> wires(between.begin(), between.end());
    // The congestion tree and the busy ones on top.
    std::ranges::stable_sort(
        wires, {}, [&](const auto& wire) { return std::pair(part_in_tree(wire.second), load(wire.second)); });
    for (const auto& [ends, bundle] : wires) {
      const Shape& from = layout_.shapes[ends.first];
      const Shape& to = layout_.shapes[ends.second];
      const std::string path = curve(from, to, has_loads() ? 2 : 0, passes_a_shape(from, to));
      const bool has_failed =
          std::ranges::all_of(bundle, [&](LinkId link) { return network_.fabric().has_failed(link); });
      add_element("path", has_failed ? "wire failed" : "wire", fmt::format("d=\"{}\"", path), bundle);
    }
  }

  // The name if its whole tier's names fit, or else the number, or else nothing.
  [[nodiscard]] std::string label_for(const Shape& shape) const {
    constexpr double letter_width = 6;
    const Fabric& fabric = network_.fabric();
    const VertexId vertex = shape.vertices.front();
    const Tier& tier = fabric.tier_of(vertex);
    const VertexId last = fabric.is_node(vertex) ? nodes_ - 1 : tier[tier.count - 1];
    const auto fits = [&](const std::string& text) {
      return static_cast<double>(text.size()) * letter_width < shape.width;
    };
    if (fits(fabric.vertex_name(vertex)) && fits(fabric.vertex_name(last))) {
      return text_at(shape.x, shape.y, fabric.vertex_name(vertex), "name");
    }
    return fits(std::to_string(last - tier.first))
               ? text_at(shape.x, shape.y, std::to_string(vertex - tier.first), "name")
               : "";
  }

  void paint_shapes() {
    const Fabric& fabric = network_.fabric();
    for (const Shape& shape : layout_.shapes) {
      const VertexId first = shape.vertices.front();
      const std::string name =
          shape.vertices.size() == 1
              ? fabric.vertex_name(first)
              : fmt::format("{} and {} more", fabric.vertex_name(first), shape.vertices.size() - 1);
      const double height = std::min(Layout::shape_height, std::max(shape.width, 12.0));
      const std::string box = rectangle(shape.x - shape.width / 2, shape.y - height / 2, shape.width, height);
      body_ += fmt::format("<rect class=\"{}\" rx=\"3\" {}><title>{}</title></rect>\n", class_of(shape), box,
                           escape_markup(name));
      if (const auto medium = fabric.shared_medium(); medium && !fabric.is_node(first) && has_loads()) {
        add_element("rect", "part",
                    rectangle(shape.x - shape.width / 2, shape.y + height / 2, shape.width, 6), {*medium});
      }
      body_ += shape.vertices.size() == 1 ? label_for(shape) : "";
    }
    for (const RowLabel& label : layout_.labels) {
      body_ += text_at(4, label.y, label.text);
    }
  }

  // The links inside a node by class, from the adapter inwards.
  [[nodiscard]] std::vector<Path> parts_of(NodeId node) const {
    const NodeLinks& inside = network_.inside();
    Path all;
    for (std::uint32_t adapter = 0; adapter < machine_.node.adapters; ++adapter) {
      inside.adapter_out(node, adapter, all);
      inside.adapter_in(node, adapter, all);
    }
    inside.from_adapter(node * machine_.node.ranks, all);
    for (HostId host = node * machine_.node.ranks; host < (node + 1) * machine_.node.ranks; ++host) {
      inside.from_memory(host, all);
      inside.to_memory(host, all);
    }
    std::vector<Path> rows;
    for (const LinkId link : all) {
      const auto same_class = [&](const Path& row) {
        return network_.link_class(row[0]).kind == network_.link_class(link).kind;
      };
      const auto row = std::ranges::find_if(rows, same_class);
      if (row == rows.end()) {
        rows.push_back({link});
      } else if (std::ranges::count(*row, link) == 0) {
        row->push_back(link);
      }
    }
    return rows;
  }

  void paint_node_parts() {
    constexpr double row_height = 18;
    const double top = bottom_ - 6;
    const double width = 0.9 * (Layout::width - 120) / nodes_;
    for (NodeId node = 0; node < nodes_; ++node) {
      const Shape& shape = layout_.shapes[layout_.shape_of[node]];
      double y = top;
      for (const Path& row : shape.vertices.size() == 1 ? parts_of(node) : std::vector<Path>{}) {
        const double each = width / static_cast<double>(row.size());
        for (std::size_t i = 0; i < row.size(); ++i) {
          add_element("rect", "part",
                      rectangle(shape.x - width / 2 + each * static_cast<double>(i), y, each, row_height - 2),
                      {row[i]});
        }
        body_ += node == 0 ? text_at(4, y + row_height / 2 - 1, network_.link_class(row[0]).name) : "";
        y += row_height;
        bottom_ = std::max(bottom_, y);
      }
    }
  }

  void paint_legend() {
    std::string note = layout_.note;
    if (nodes_ < network_.nodes()) {
      note += fmt::format(" The first {} of {} nodes.", nodes_, network_.nodes());
    }
    if (!note.empty()) {
      body_ += text_at(4, bottom_ + 12, std::string(trim(note)));
      bottom_ += 22;
    }
    if (has_loads()) {
      body_ += text_at(4, bottom_ + 14, "Link use:");
      for (std::size_t step = 0; step < load_names.size(); ++step) {
        const double x = 70 + 105 * static_cast<double>(step);
        body_ += fmt::format("<rect class=\"part load{}\" {}/>\n", step, rectangle(x, bottom_ + 8, 24, 12)) +
                 text_at(x + 28, bottom_ + 14, std::string(load_names.at(step)));
      }
      body_ += text_at(600, bottom_ + 14, "Traffic keeps to the right.");
      bottom_ += 24;
    }
    if (options_.tree) {
      paint_tree_legend();
    }
  }

  void paint_tree_legend() {
    const double y = bottom_ + 14;
    const auto band = [&](std::string_view css_class, double x) {
      return fmt::format("<path class=\"halo {}\" d=\"M{:.1f} {:.1f}h24\"/>\n", css_class, x, y);
    };
    body_ += text_at(4, y, "Congestion tree:") + band("backed-up", 110) + text_at(138, y, "backed up") +
             fmt::format("<rect class=\"node victim\" rx=\"3\" {}/>\n", rectangle(215, y - 6, 24, 12)) +
             text_at(243, y, "sends a victim") + band("root", 340) +
             text_at(368, y, "its root, " + network_.link_name(options_.tree->root));
    bottom_ += 24;
  }

  const Machine& machine_;
  const FabricNetwork& network_;
  const PictureOptions& options_;
  std::uint32_t nodes_;
  Layout layout_;
  double bottom_;
  std::string body_;
};

}  // namespace

int load_step(double utilisation) {
  constexpr double step = 0.3;
  return utilisation <= 0 ? 0 : std::min(4, 1 + static_cast<int>(utilisation / step));
}

std::string network_svg(const Machine& machine, const PictureOptions& options) {
  return Painter(machine, options).paint();
}

}  // namespace linkjam
