#include "editor/tables/field_sheet.h"

#include "editor/base/qt_text.h"

namespace yendor {
namespace {

constexpr std::array titles{QT_TR_NOOP("Name"), QT_TR_NOOP("Value"), QT_TR_NOOP("What it does")};

/// A field's key is its position. A heading's is negative: the complement of its first field's.
bool isHeading(int key) {
    return key < 0;
}

} // namespace

FieldSheet::FieldSheet(PackDocument& document, const TableSchema& table, QObject* parent)
    : SheetModel(document, table, parent) {
    rearrange();
}

SheetModel::Part FieldSheet::partAt(const QModelIndex& at) const {
    if (isHeading(keyOn(at.row())))
        return Part::Heading;
    return at.column() == valueColumn ? Part::Cell : at.column() < valueColumn ? Part::Label : Part::Help;
}

Place FieldSheet::placeAt(const QModelIndex& at) const {
    return {table().id(), 0, at.isValid() ? std::string(fieldOn(at.row()).name) : ""};
}

QModelIndex FieldSheet::indexOf(const Place& place) const {
    const Column* const field = table().column(place.column);
    if (field == nullptr)
        return {};
    return index(lineOf(static_cast<int>(field - table().columns().data())), valueColumn);
}

bool FieldSheet::isLineChanged(int line) const {
    return !isHeading(keyOn(line)) && isChanged({table(), 0, fieldOn(line)});
}

QStringList FieldSheet::summary() const {
    const auto all = std::ssize(table().columns());
    const auto shown = std::ssize(keys()) - std::ranges::count_if(keys(), isHeading);
    const QString whole =
        table().id() == TableId::Rules ? trn("%n rule", "%n rules", all) : trn("%n field", "%n fields", all);
    QStringList parts{shown < all ? tr("%1 of %2").arg(QString::number(shown), whole) : whole};
    const auto changed = [this](const Column& field) { return isChanged({table(), 0, field}); };
    if (const auto count = std::ranges::count_if(table().columns(), changed))
        parts << tr("%1 changed").arg(count);
    return parts;
}

void FieldSheet::rearrange() {
    std::vector<int> lines;
    std::string_view section;
    std::optional<int> heading;
    for (int key = 0; key < std::ssize(table().columns()); ++key) {
        const Column& field = table().columns()[static_cast<std::size_t>(key)];
        if (!field.opensSection.empty()) {
            section = field.opensSection;
            heading = ~key;
        }
        const QString shown = translated(field.title()) + '\n' + translated(field.explanation);
        if (!filter().wordsAreIn(lowered(fmt::format("{}\n{}\n{}\n{}", section, field.name,
                                                     shown.toStdString(), table().cell(pack(), 0, field)))))
            continue;
        if (heading)
            lines.push_back(*std::exchange(heading, std::nullopt));
        lines.push_back(key);
    }
    setKeys(std::move(lines));
}

int FieldSheet::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(titles.size());
}

QVariant FieldSheet::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || column < 0 || column >= columnCount() ||
        (role != Qt::DisplayRole && role != lastingTitleRole))
        return {};
    const char* const title = titles.at(static_cast<std::size_t>(column));
    return role == Qt::DisplayRole ? tr(title) : QString(title);
}

Qt::ItemFlags FieldSheet::flags(const QModelIndex& at) const {
    return at.isValid() && partAt(at) == Part::Cell ? SheetModel::flags(at) : Qt::NoItemFlags;
}

const Column& FieldSheet::fieldOn(int line) const {
    const int key = keyOn(line);
    return table().columns()[static_cast<std::size_t>(isHeading(key) ? ~key : key)];
}

QString FieldSheet::textAt(const QModelIndex& at) const {
    const Column& field = fieldOn(at.row());
    switch (partAt(at)) {
    case Part::Label: return translated(field.title());
    case Part::Help: return translated(field.explanation);
    default: return at.column() == 0 ? translated(field.opensSection) : QString();
    }
}

QStringList FieldSheet::notesAt(const QModelIndex& at) const {
    QStringList notes = SheetModel::notesAt(at);
    if (partAt(at) != Part::Heading)
        notes << translated(fieldOn(at.row()).explanation);
    return notes;
}

} // namespace yendor
