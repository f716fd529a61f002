#pragma once

#include "engine/lab/sim/study.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace yendor {

/// The controls of a sweep: one number of a pack, and the values to give it.
class DialPicker : public QWidget {
public:
    DialPicker();

    /// Keeps the choice, as far as this pack has it.
    void setPack(std::shared_ptr<const Pack> pack);
    /// Goes to the first number of a cell, or else of its row.
    void goTo(const Place& place);
    /// Throws Error.
    sim::Study study(sim::Seeds seeds) const;

private:
    const TableSchema& table() const;
    void listRows(int wantedId);
    void listDials(const std::function<bool(const sim::Dial&)>& wanted);
    void suggestRange();

    std::shared_ptr<const Pack> pack_;
    std::vector<sim::Dial> dials_;
    std::optional<sim::Dial> ranged_; ///< The dial for which the range was suggested.
    QComboBox* table_;
    QComboBox* row_;
    QComboBox* dial_;
    QSpinBox* from_;
    QSpinBox* to_;
    QSpinBox* step_;
};

/// A box for a whole number, which can be as narrow as its column needs.
QSpinBox* numberBox(const QString& name, int low, int high, int value);
/// A control under a small title.
QWidget* underTitle(const QString& title, QWidget* control);

} // namespace yendor
