// What a C callback may ask of the batch or the tree that it was given.
#include "capi/convert.hpp"

#include <new>

namespace {

const lifesax::capi::TreeForC& whole(const lifesax_tree* tree) {
  return *static_cast<const lifesax::capi::TreeForC*>(tree);
}

}  // namespace

const lifesax_span* lifesax_runs_spans(const lifesax_runs* runs) try {
  static_assert(sizeof(lifesax_span) == sizeof(lifesax::Span));
  if (runs == nullptr) return nullptr;
  return reinterpret_cast<const lifesax_span*>(
      static_cast<const lifesax::capi::RunsForC*>(runs)->source.spans().data());
} catch (const std::bad_alloc&) {
  return nullptr;
}

const lifesax_node* lifesax_tree_node(const lifesax_tree* tree, uint32_t number) {
  if (tree == nullptr || number == 0 || number > tree->root) return nullptr;
  return &(whole(tree).latest_node = lifesax::capi::to_c(whole(tree).source.node(number)));
}

// Every population was counted for the root's, so this allocates nothing.
uint64_t lifesax_tree_population(const lifesax_tree* tree, uint32_t number) {
  return tree == nullptr || number > tree->root ? 0 : whole(tree).source.population(number);
}

lifesax_error lifesax_tree_runs(const lifesax_tree* tree, lifesax_point top_left,
                                lifesax_point bottom_right,
                                int (*on_runs)(void* user, const lifesax_runs* runs),
                                void* user) try {
  if (tree == nullptr || on_runs == nullptr) return LIFESAX_ERROR_ARGUMENT;
  const lifesax::Box region{top_left.x, top_left.y, bottom_right.x, bottom_right.y};
  std::vector<std::uint32_t> lengths;
  whole(tree).source.cropped(region).for_each_batch([&](const lifesax::Runs& runs) {
    const auto converted = lifesax::capi::to_c(runs, lengths);
    return on_runs(user, &converted) == 0;
  });
  return LIFESAX_OK;
} catch (const std::bad_alloc&) {
  return LIFESAX_ERROR_MEMORY;
} catch (...) {
  return LIFESAX_ERROR_CALLBACK;
}
