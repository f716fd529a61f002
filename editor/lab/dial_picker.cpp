#include "editor/lab/dial_picker.h"

#include "editor/base/qt_text.h"
#include "editor/forms/buttons.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace yendor {
namespace {

constexpr int stepsEachWay = 2;
constexpr int widestList = 560;

QComboBox* choiceBox(const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(20);
    return box;
}

} // namespace

QSpinBox* numberBox(const QString& name, int low, int high, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(low, high);
    box->setValue(value);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

QWidget* underTitle(const QString& title, QWidget* control) {
    auto* both = new QWidget;
    control->setAccessibleName(title);
    QVBoxLayout* const column = columnIn(both, 3);
    column->addWidget(theme::label(title, theme::font(12), theme::muted));
    column->addWidget(control);
    both->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return both;
}

DialPicker::DialPicker()
    : table_(choiceBox("sweepTable")), row_(choiceBox("sweepRow")), dial_(choiceBox("sweepField")),
      from_(numberBox("sweepFrom", -largestNumber, largestNumber, 1)),
      to_(numberBox("sweepTo", -largestNumber, largestNumber, 5)),
      step_(numberBox("sweepStep", 1, largestNumber, 1)) {
    for (const TableSchema* table : allTables()) {
        if (table->id() != TableId::About)
            table_->addItem(translated(capitalized(std::string(table->name()))),
                            static_cast<int>(table->id()));
    }
    table_->setCurrentIndex(table_->findData(static_cast<int>(TableId::Monsters)));
    QVBoxLayout* const column = columnIn(this, 8);
    column->addLayout(form::lineIn(nullptr, {underTitle(tr("Table"), table_), underTitle(tr("Row"), row_)}));
    column->addWidget(underTitle(tr("Number to change"), dial_));
    column->addLayout(form::lineIn(
        nullptr, {underTitle(tr("From"), from_), underTitle(tr("To"), to_), underTitle(tr("Step"), step_)}));

    const auto inSameColumn = [this](const sim::Dial& dial) {
        return ranged_ && dial.place.column == ranged_->place.column;
    };
    connect(table_, &QComboBox::activated, this, [this, inSameColumn] {
        listRows(0);
        listDials(inSameColumn);
    });
    connect(row_, &QComboBox::activated, this, [this, inSameColumn] { listDials(inSameColumn); });
    connect(dial_, &QComboBox::activated, this, &DialPicker::suggestRange);
}

const TableSchema& DialPicker::table() const {
    return schemaOf(static_cast<TableId>(table_->currentData().toInt()));
}

void DialPicker::setPack(std::shared_ptr<const Pack> pack) {
    if (pack == pack_)
        return;
    pack_ = std::move(pack);
    listRows(row_->currentData().toInt());
    listDials([this](const sim::Dial& dial) {
        return ranged_ && dial.place == ranged_->place && dial.before == ranged_->before;
    });
}

void DialPicker::goTo(const Place& place) {
    const int index = table_->findData(static_cast<int>(place.table));
    if (index < 0)
        return;
    table_->setCurrentIndex(index);
    listRows(place.row);
    listDials([&](const sim::Dial& dial) { return dial.place.column == place.column; });
}

void DialPicker::listRows(int wantedId) {
    row_->clear();
    row_->setEnabled(!table().single());
    if (!pack_ || table().single())
        return;
    for (std::size_t row = 0; row < table().size(*pack_); ++row)
        row_->addItem(nameText(table().fullNameAt(*pack_, row)), table().idAt(*pack_, row));
    row_->setCurrentIndex(std::max(row_->findData(wantedId), 0));
    row_->view()->setMinimumWidth(std::min(row_->view()->sizeHintForColumn(0) + 32, widestList));
}

void DialPicker::listDials(const std::function<bool(const sim::Dial&)>& wanted) {
    const int row = table().single() ? 0 : row_->currentIndex();
    dials_.clear();
    if (pack_ && row >= 0)
        dials_ = sim::dialsOf(*pack_, table(), static_cast<std::size_t>(row));
    dial_->clear();
    for (const sim::Dial& dial : dials_)
        dial_->addItem(translatedName(sim::titleOf(dial)) +
                       (dial.alone() ? QString(": %1").arg(dial.value) : ""));
    if (const auto found = std::ranges::find_if(dials_, wanted); found != dials_.end())
        dial_->setCurrentIndex(static_cast<int>(found - dials_.begin()));
    dial_->view()->setMinimumWidth(std::min(dial_->view()->sizeHintForColumn(0) + 32, widestList));
    suggestRange();
}

/// A few steps either side of the present value. What the user has typed stays until the dial changes.
void DialPicker::suggestRange() {
    if (dials_.empty())
        return;
    const sim::Dial& dial = dials_[static_cast<std::size_t>(dial_->currentIndex())];
    if (std::exchange(ranged_, dial) == dial)
        return;
    const Column& column = *table().column(dial.place.column);
    const bool plain = column.type == CellType::Integer;
    const int lowest =
        std::max(plain ? column.low : -largestNumber, dial.value > 0 ? 1 : std::min(2 * dial.value, 0));
    const int step = std::max(std::abs(dial.value) / 3, 1);
    const int from = dial.value - step * std::clamp((dial.value - lowest) / step, 0, stepsEachWay);
    from_->setValue(from);
    to_->setValue(
        std::min(capped(from + std::int64_t{step} * 2 * stepsEachWay), plain ? column.high : largestNumber));
    step_->setValue(step);
}

sim::Study DialPicker::study(sim::Seeds seeds) const {
    if (dials_.empty())
        fail("That row has no number to sweep.");
    return sim::sweepOf(*pack_, dials_[static_cast<std::size_t>(dial_->currentIndex())], from_->value(),
                        to_->value(), step_->value(), seeds);
}

} // namespace yendor
