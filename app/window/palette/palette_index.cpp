#include "app/window/palette/palette_index.h"

#include "app/window/keys/keyboard.h"
#include "app/window/palette/fuzzy.h"
#include "app/window/play/game_menus.h"
#include "editor/base/qt_text.h"

#include <QSettings>

namespace yendor {
namespace {

constexpr const char* recentSetting = "palette/recent";
constexpr qsizetype mostRecent = 12;
constexpr std::size_t mostFindings = 60;
/// Translating every name of a larger table would be felt, and no catalogue has that many.
constexpr std::size_t mostTranslated = 1000;

// Added to a score. An entry comes before a row that matches nearly as well, and a recent one before both.
constexpr int entryFavour = 115;
constexpr int disabledFavour = -150;
constexpr int recentFavour = 250;

QStringList recentIds() {
    return QSettings().value(recentSetting).toStringList();
}

QString prefixOf(const TableSchema& table) {
    return toQt(table.name()) + ':';
}

/// It is found by its English too.
std::string bothWays(std::string_view english) {
    const std::string own = folded(translated(english));
    const std::string original = folded(english);
    return own == original ? own : own + ' ' + original;
}

} // namespace

PaletteIndex::PaletteIndex(std::vector<MenuEntry> entries, std::shared_ptr<const Pack> pack)
    : entries_(std::move(entries)), pack_(std::move(pack)), recent_(recentIds().mid(0, mostRecent)) {
    addEntries();
    if (!pack_)
        return;
    for (const TableSchema* const table : allTables())
        addTable(*table);
}

int PaletteIndex::favourOf(const QString& id) const {
    const qsizetype age = recent_.indexOf(id);
    return age < 0 ? 0 : recentFavour + static_cast<int>(mostRecent - age);
}

void PaletteIndex::addEntries() {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        MenuEntry& entry = entries_[index];
        std::string context = folded(entry.menu + ' ' + entry.action->whatsThis());
        if (const std::optional<Meaning> meaning = meaningOf(*entry.action)) {
            entry.title = titleOf(*meaning);
            context += ' ' + std::string(nameOf(meaning->action));
        }
        Candidate candidate{folded(entry.title), contexts_.size(), nullptr, index};
        candidate.favour =
            entry.action->isEnabled() ? entryFavour + favourOf(idOf(candidate)) : disabledFavour;
        candidates_.push_back(std::move(candidate));
        contexts_.push_back(std::move(context));
    }
}

void PaletteIndex::addTable(const TableSchema& table) {
    const std::size_t first = candidates_.size();
    const std::size_t count = table.single() ? table.columns().size() : table.size(*pack_);
    const std::string about = bothWays(table.name()) + ' ' + bothWays(table.rowNoun());
    contexts_.push_back(about);
    std::string section;
    for (std::size_t index = 0; index < count; ++index) {
        std::string name;
        if (table.single()) {
            const Column& column = table.columns()[index];
            name = bothWays(column.title());
            section = column.opensSection.empty() ? section : bothWays(column.opensSection);
            contexts_.push_back(about + ' ' + section + ' ' + bothWays(column.explanation));
        } else {
            const std::string_view own = table.nameAt(*pack_, index);
            name = count > mostTranslated ? folded(own) : bothWays(own);
            if (table.id() == TableId::Items)
                contexts_.push_back(about + ' ' + folded(table.fullNameAt(*pack_, index)));
        }
        candidates_.push_back({std::move(name), contexts_.size() - 1, &table, index});
    }
    for (const QString& id : std::as_const(recent_)) {
        if (!id.startsWith(prefixOf(table)))
            continue;
        const std::string name = id.mid(prefixOf(table).size()).toStdString();
        if (const Column* const column = table.single() ? table.column(name) : nullptr)
            candidates_[first + static_cast<std::size_t>(column - table.columns().data())].favour =
                favourOf(id);
        for (const std::size_t row :
             table.single() ? std::vector<std::size_t>() : table.rowsNamed(*pack_, name))
            candidates_[first + row].favour = favourOf(id);
    }
}

QString PaletteIndex::idOf(const Candidate& candidate) const {
    const TableSchema* const table = candidate.table;
    if (table == nullptr) {
        const MenuEntry& entry = entries_[candidate.index];
        return entry.id.isEmpty() ? entry.scope + '/' + entry.title : entry.id;
    }
    return prefixOf(*table) + (table->single() ? toQt(table->columns()[candidate.index].name)
                                               : toQt(table->fullNameAt(*pack_, candidate.index)));
}

Finding PaletteIndex::findingOf(const Candidate& candidate) const {
    const TableSchema* const table = candidate.table;
    if (table == nullptr) {
        const MenuEntry& entry = entries_[candidate.index];
        QString keys;
        if (entry.action) {
            const QString written = entry.action->text().section('\t', 1).replace("&&", "&");
            keys = written.isEmpty() ? keyText(entry.action->shortcut()) : written;
        }
        return {idOf(candidate), entry.title, entry.menu.section(" › ", 0, 1), keys, {}, entry.action};
    }
    if (table->single()) {
        const Column& column = table->columns()[candidate.index];
        return {.id = idOf(candidate),
                .title = translated(column.title()),
                .kind = translated(table->name()),
                .help = translated(column.explanation),
                .place = Place{table->id(), 0, std::string(column.name)}};
    }
    const int id = table->idAt(*pack_, candidate.index);
    const std::string_view name = table->nameAt(*pack_, candidate.index);
    std::string_view kind = table->rowNoun();
    if (table->id() == TableId::Items)
        kind = pack_->classes[pack_->items[ItemKindId{id}].itemClass].name;
    return {.id = idOf(candidate),
            .title = translatedName(name),
            .kind = translatedName(kind),
            .place = Place{table->id(), id}};
}

std::vector<Finding> PaletteIndex::find(const QString& typed) const {
    const FuzzyQuery query(typed);
    std::vector<std::pair<int, std::size_t>> ranked; // Each score negated, so that the least come first.
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
        const Candidate& candidate = candidates_[index];
        std::optional<int> score;
        if (!query.empty())
            score = query.score(candidate.name, contexts_[candidate.context]);
        else if (candidate.favour > 0)
            score = 0;
        if (score)
            ranked.emplace_back(-*score - candidate.favour, index);
    }
    const std::size_t count = query.empty() ? ranked.size() : std::min(ranked.size(), mostFindings);
    std::ranges::partial_sort(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count));
    std::vector<Finding> findings;
    for (const auto& [score, index] : std::span(ranked).first(count))
        findings.push_back(findingOf(candidates_[index]));
    return findings;
}

void PaletteIndex::remember(const Finding& finding) {
    QStringList ids = recentIds();
    ids.removeAll(finding.id);
    ids.prepend(finding.id);
    QSettings().setValue(recentSetting, QStringList(ids.mid(0, mostRecent)));
}

} // namespace yendor
