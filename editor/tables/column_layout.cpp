#include "editor/tables/column_layout.h"

#include "editor/base/layout.h"
#include "editor/base/qt_text.h"
#include "editor/tables/row_sheet.h"
#include "editor/tables/sheet_painting.h"
#include "editor/theme/theme.h"

#include <QScopedValueRollback>
#include <QSettings>

namespace yendor {
namespace {

constexpr int mostLinesMeasured = 120;
constexpr int mostNamesMeasured = 250;
constexpr std::size_t mostItemsExamined = 300;
constexpr int narrowestName = 104;
constexpr int narrowestText = 64;
constexpr int widestName = 260;
constexpr int widestFixed = 110; ///< A column that wants more than this gives way when room is short.
constexpr int widest = 700;

/// A pack's rules make some of a monster's details matter, and can make its depths idle.
bool isUsualForMonsters(const Pack& pack, const Column& field) {
    const MonsterDraw draw = pack.rules.monsterDraw;
    if (field.name == "depths" || field.name == "rank")
        return draw == (field.name == "rank" ? MonsterDraw::ByRank : MonsterDraw::ByDepth);
    if (field.name == "eaten")
        return static_cast<bool>(pack.rules.corpseItem);
    if (field.name == "hit_points" && draw == MonsterDraw::ByLevel)
        return true;
    if (field.name == "spells")
        return std::ranges::any_of(pack.monsters, [](const Monster& each) { return !each.spells.empty(); });
    if (field.name == "carry" && draw == MonsterDraw::ByLevel)
        return std::ranges::any_of(pack.monsters, &Monster::carry);
    if (field.name == "speed")
        return pack.rules.speedScale == SpeedScale::Steps ||
               2 * std::ranges::count(pack.monsters, pack.rules.actionCost, &Monster::speed) <
                   std::ssize(pack.monsters);
    return !field.minor;
}

/// Where roles have hit dice, their training tells them apart, and what they are born with does not.
bool isUsualForHeroes(const Pack& pack, const Column& field) {
    constexpr auto training = std::to_array<std::string_view>(
        {"steps", "hit_die", "fight", "bow", "save", "experience_factor", "casts_with", "kit"});
    if (std::ranges::none_of(pack.heroes, &Hero::hitDie))
        return !field.minor;
    return std::ranges::count(training, field.name) > 0;
}

/// In the form, these would hardly be details. In a table they would crowd out what is compared.
bool isWordy(TableId table, std::string_view column) {
    constexpr auto wordy = std::to_array<std::pair<TableId, std::string_view>>({
        {TableId::Spells, "message"},   {TableId::Spells, "code"},       {TableId::Races, "friends"},
        {TableId::Races, "rivals"},     {TableId::Races, "description"}, {TableId::Buildings, "door"},
        {TableId::Buildings, "walls"},  {TableId::Buildings, "keeper"},  {TableId::Buildings, "sayings"},
        {TableId::Buildings, "gifts"},  {TableId::Realms, "greeting"},   {TableId::Realms, "warning"},
        {TableId::Realms, "peril"},     {TableId::Realms, "ground"},     {TableId::Realms, "walls"},
        {TableId::Realms, "expanse"},   {TableId::Realms, "feature"},    {TableId::Realms, "dweller_shares"},
        {TableId::Realms, "joins"},     {TableId::Rooms, "ground"},      {TableId::Rooms, "fixture"},
        {TableId::Rooms, "master"},     {TableId::Rooms, "holds"},       {TableId::Rooms, "items"},
        {TableId::Rooms, "item_class"},
    });
    return std::ranges::count(wordy, std::pair(table, column)) > 0;
}

bool isUsual(const Pack& pack, const TableSchema& table, const Column& field) {
    switch (table.id()) {
    case TableId::Monsters: return isUsualForMonsters(pack, field);
    case TableId::Heroes: return isUsualForHeroes(pack, field);
    case TableId::Items:
        return !field.minor || (field.name == "found_from" && pack.rules.itemDraw == ItemDraw::ByLevel);
    default: return !field.minor && !isWordy(table.id(), field.name);
    }
}

} // namespace

ColumnLayout::ColumnLayout(const SheetModel& sheet, QHeaderView& header)
    : QObject(&header), sheet_(&sheet), header_(&header) {
    connect(&sheet, &SheetModel::refreshed, this, [this] {
        if (class_ != itemClass() || chosen_ != chosenClass())
            startOver();
        else if (noteUsedFields() || std::min(sheet_->rowCount(), mostLinesMeasured) > linesMeasured_)
            lay();
    });
    connect(&sheet.document(), &PackDocument::replaced, this, &ColumnLayout::startOver);
    whenLayoutIsReset(this, [this] { startOver(); });
    connect(&header, &QHeaderView::sectionResized, this, [this](int column, int /*before*/, int width) {
        if (fitting_)
            return;
        QSettings().setValue(settingFor(column, "width"), width);
        needs_[column] = {width, width};
    });
    theme::follow(this, [this] { needs_.isEmpty() ? startOver() : lay(); });
}

std::vector<int> ColumnLayout::shown() const {
    std::vector<int> columns;
    for (int column = 0; column < sheet_->columnCount(); ++column) {
        if (!header_->isSectionHidden(column))
            columns.push_back(column);
    }
    return columns;
}

bool ColumnLayout::canHide(int column) const {
    return !sheet_->table().single() && sheet_->fieldIn(column) != sheet_->table().columns().data();
}

void ColumnLayout::choose(int column, bool visible) {
    QSettings().setValue(settingFor(column, "shown"), visible);
    revealed_.erase(column);
    lay();
}

void ColumnLayout::reveal(int column) {
    if (header_->isSectionHidden(column)) {
        revealed_.insert(column);
        lay();
    }
}

void ColumnLayout::forgetChoices() {
    QSettings().remove(settingsGroup());
    startOver();
}

void ColumnLayout::fitInto(int width) {
    width_ = width;
    const auto slackOf = [this](int column) { return needs_[column].most - needs_[column].least; };
    std::vector<int> columns = shown();
    std::ranges::sort(columns, {}, [&](int column) { return std::pair(slackOf(column), column); });
    int spare = width;
    for (const int column : columns)
        spare -= needs_[column].least;
    // A table that must scroll anyway has no reason to cut names and short lists.
    const bool scrolls = spare < -theme::scaled(narrowestName) && !sheet_->table().single();
    spare = std::max(spare, 0);
    // Modest wants are met first. What is left goes to the greediest, so that the lines reach the edge.
    const QScopedValueRollback busy(fitting_, true);
    auto waiting = static_cast<int>(columns.size());
    for (const int column : columns) {
        const int extra = waiting == 1 ? spare : std::min(slackOf(column), spare / waiting);
        const auto [least, most] = needs_[column];
        header_->resizeSection(column, scrolls ? std::max(least, std::min(most, theme::scaled(widestName)))
                                               : least + extra);
        spare -= extra;
        --waiting;
    }
    // However narrow the view, a field's name and its value are in it together.
    if (const int room = width - header_->sectionSize(1);
        sheet_->table().single() && room < header_->sectionSize(0))
        header_->resizeSection(0, std::max(room, theme::scaled(narrowestName)));
}

ClassId ColumnLayout::chosenClass() const {
    const auto* const rows = qobject_cast<const RowSheet*>(sheet_);
    return rows != nullptr ? rows->narrowedTo() : ClassId{};
}

/// The class that was chosen, or else the one that a filter has left.
ClassId ColumnLayout::itemClass() const {
    if (sheet_->table().id() != TableId::Items || sheet_->filterText().isEmpty() || sheet_->keys().empty())
        return chosenClass();
    const auto classOf = [this](int id) { return sheet_->pack().items[ItemKindId{id}].itemClass; };
    const ClassId first = classOf(sheet_->keys().front());
    return std::ranges::all_of(sheet_->keys(), [&](int id) { return classOf(id) == first; }) ? first
                                                                                             : ClassId{};
}

QString ColumnLayout::settingsGroup() const {
    return "tables/" + toQt(sheet_->table().name()) + (class_ ? QString("-%1").arg(class_.value) : "");
}

QString ColumnLayout::settingFor(int column, const char* what) const {
    const Column* const field = sheet_->fieldIn(column);
    const QString name =
        field != nullptr
            ? toQt(field->name)
            : sheet_->headerData(column, Qt::Horizontal, SheetModel::lastingTitleRole).toString();
    return settingsGroup() + '/' + name + '/' + what;
}

/// Returns whether there are more than before. None is forgotten, so no column goes while it is being edited.
bool ColumnLayout::noteUsedFields() {
    if (!class_)
        return false;
    const TableSchema& table = sheet_->table();
    const Pack& pack = sheet_->pack();
    Pack blank;
    table.add(blank, 0, "blank");
    const std::size_t before = used_.size();
    std::size_t examined = 0;
    for (std::size_t row = 0; row < table.size(pack) && examined < mostItemsExamined; ++row) {
        if (pack.items.row(row).itemClass != class_)
            continue;
        ++examined;
        for (const Column& field : table.columns()) {
            if (table.value(pack, row, field) != table.value(blank, 0, field))
                used_.insert(&field);
        }
    }
    return used_.size() > before;
}

bool ColumnLayout::showsByDefault(int column) const {
    const Column* const field = sheet_->fieldIn(column);
    if (field == nullptr)
        return true;
    if (!class_)
        return isUsual(sheet_->pack(), sheet_->table(), *field);
    // Every item has the fields that come before the first minor one, and a chosen class needs no column.
    const std::span<const Column> fields = sheet_->table().columns();
    const bool basic = field < std::to_address(std::ranges::find_if(fields, &Column::minor));
    return !(chosen_ && sheet_->table().fillsEarly(*field)) && (basic || used_.contains(field));
}

ColumnLayout::Need ColumnLayout::needOf(int column) const {
    const int title = titleWidthOf(*sheet_, column);
    WantedWidth wanted{title, title};
    // A row is found by its name, so it matters most that none of those is cut.
    const int step =
        std::max(1, sheet_->rowCount() / (canHide(column) ? mostLinesMeasured : mostNamesMeasured));
    for (int line = 0; line < sheet_->rowCount(); line += step) {
        const WantedWidth cell = widthWantedBy(*sheet_, sheet_->index(line, column));
        wanted = {std::max(wanted.bare, cell.bare), std::max(wanted.full, cell.full)};
    }
    const bool single = sheet_->table().single();
    if (single ? column == 0 : !canHide(column)) {
        // There is room to spare for a problem's sign, and for a longer name.
        const int width =
            std::clamp(wanted.full + 16, theme::scaled(narrowestName), theme::scaled(widestName));
        // Only a monster's name gives way, to keep its odds in view.
        return {sheet_->table().id() == TableId::Monsters ? theme::scaled(narrowestName) : width, width};
    }
    if (single && column == 1)
        return {theme::scaled(narrowestName),
                std::clamp(wanted.full, theme::scaled(narrowestName), theme::scaled(widestName))};
    // Dice that are not a mere detail always have room for their range and mean.
    if (const Column* const field = sheet_->fieldIn(column);
        field != nullptr && !field->minor && wanted.full > wanted.bare)
        return {std::min(wanted.full, theme::scaled(widestName)),
                std::min(wanted.full, theme::scaled(widestName))};
    // A monster's attacks and traits have more need of that room than its details do.
    if (const Column* const field = sheet_->fieldIn(column);
        field != nullptr && field->minor && sheet_->table().id() == TableId::Monsters)
        wanted.full = wanted.bare;
    return {std::max(title,
                     wanted.bare > theme::scaled(widestFixed) ? theme::scaled(narrowestText) : wanted.bare),
            std::max(title, std::min(wanted.full, theme::scaled(widest)))};
}

void ColumnLayout::startOver() {
    class_ = itemClass();
    chosen_ = chosenClass();
    used_.clear();
    revealed_.clear();
    noteUsedFields();
    lay();
}

void ColumnLayout::lay() {
    const QSettings settings;
    const QScopedValueRollback busy(fitting_, true);
    needs_.fill({}, sheet_->columnCount());
    linesMeasured_ = sheet_->rowCount();
    for (int column = 0; column < sheet_->columnCount(); ++column) {
        const bool visible = !canHide(column) || revealed_.contains(column) ||
                             settings.value(settingFor(column, "shown"), showsByDefault(column)).toBool();
        header_->setSectionHidden(column, !visible);
        if (const int chosen = std::min(settings.value(settingFor(column, "width")).toInt(), 4 * widest);
            visible)
            needs_[column] = chosen > 0 ? Need{chosen, chosen} : needOf(column);
    }
    fitInto(width_);
}

} // namespace yendor
