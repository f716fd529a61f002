#pragma once

#include "editor/document/pack_document.h"
#include "engine/draw/gate_graph.h"

namespace yendor {

/// The open pack's places and gates as one traveller meets them in one game, and which is selected. Views
/// show it and hold nothing of their own.
class OpenPlan : public QObject {
    Q_OBJECT

public:
    explicit OpenPlan(PackDocument& document);

    PackDocument& document() const { return *document_; }
    const Pack& pack() const { return *pack_; }
    const GateGraph& graph() const { return graph_; }

    std::uint64_t seed() const { return seed_; }
    void setSeed(std::uint64_t seed);
    Wayfarer wayfarer() const { return wayfarer_; }
    void setWayfarer(Wayfarer wayfarer);

    /// A realm, a gate, or a depth of the plan. It always exists.
    const Place& selection() const { return selection_; }
    /// Unset unless a gate is selected.
    GateId gate() const { return {selection_.table == TableId::Gates ? selection_.row : 0}; }
    /// The stop that is selected, or else the one that last was.
    std::size_t stop() const;
    /// Of the selected stop, or the one that the selected gate leads to: its depth with a gate, or else its
    /// first.
    int depth() const;
    void select(const Place& place);
    void selectStop(std::size_t stop);

    /// Each of these is one undo step, and selects what it made or changed. They throw Error.
    void addRealm();
    void addGate(std::size_t from, std::size_t to);
    void reconnect(GateId gate, bool onward, std::size_t stop);
    void removeSelected();

Q_SIGNALS:
    void changed();

private:
    Place placeOf(std::size_t stop) const;
    void commit(const QString& label, const Place& place, Pack result);
    void follow();

    PackDocument* document_;
    std::shared_ptr<const Pack> pack_;
    std::uint64_t seed_ = 1;
    Wayfarer wayfarer_;
    GateGraph graph_;
    Place selection_;
    Place lastStop_;
};

/// "Depths 17–21", "The Plane of Air".
QString titleOf(const Pack& pack, const Stop& stop);
/// "generated", "hall · gate on 4", "27–29 · sky".
QString detailOf(const Pack& pack, const Stop& stop);

} // namespace yendor
