#include "app/window/help/help_topics.h"

#include "app/window/frame/drawer.h"
#include "app/window/help/manual.h"
#include "app/window/keys/key_choices.h"
#include "app/window/keys/shortcuts.h"
#include "app/window/main_window.h"
#include "app/window/pages/creation_page.h"
#include "app/window/pages/end_page.h"
#include "app/window/pages/pack_index.h"
#include "app/window/pages/pack_page.h"
#include "app/window/pages/scores_page.h"
#include "editor/base/qt_text.h"
#include "editor/saves/saves_workspace.h"
#include "engine/input/key_hints.h"

#include <QMenuBar>
#include <QRegularExpression>

namespace yendor {
namespace {

constexpr std::size_t mostMeanings = 4; ///< Of one symbol, in the legend.
constexpr qsizetype longestIntroduction = 600;

template <typename Page>
bool shows(const MainWindow& window) {
    return std::ranges::any_of(window.findChildren<Page*>(),
                               [&](const Page* page) { return page->isVisibleTo(&window); });
}

QString topicInPlay(const MainWindow& window) {
    if (shows<ScoresPage>(window))
        return "on-scores.md";
    if (shows<CreationPage>(window))
        return "on-creation.md";
    if (shows<EndPage>(window))
        return "on-end.md";
    return window.play().session() == nullptr || shows<PackPage>(window) ? "on-start.md" : "on-play.md";
}

QString topicInWorkshop(const Workshop& workshop) {
    if (workshop.playtestSession() != nullptr)
        return "on-playtest.md";
    switch (workshop.tab()) {
    case EditorTab::Monsters: return "on-monsters.md";
    case EditorTab::Items: return "on-items.md";
    case EditorTab::Rules: return "on-rules.md";
    case EditorTab::Levels: break;
    }
    const bool drawing = workshop.editor() == nullptr || workshop.editor()->place().table == TableId::Levels;
    return drawing ? "on-levels.md" : "on-plan.md";
}

QString topicOfTab(const MainWindow& window) {
    if (window.isPlaying())
        return topicInPlay(window);
    if (window.isEditing())
        return topicInWorkshop(window.workshop());
    return shows<SavesWorkspace>(window) ? "on-saves.md" : "on-lab.md";
}

/// The spaces let a key be a backtick.
QString keyCap(const QString& key) {
    return "`` " + key + " ``";
}

QString withKeyCaps(const QString& markdown, const Keymap& keymap) {
    static const QRegularExpression placeholder(R"(\{([a-z ]+)\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(markdown)) {
        if (const std::optional<Meaning> meaning = meaningCalled(match.captured(1).toStdString())) {
            const QString key = toQt(keymap.keysFor(*meaning));
            result += markdown.mid(done, match.capturedStart() - done) +
                      (key.isEmpty() ? tr("in the menus") : keyCap(key));
            done = match.capturedEnd();
        }
    }
    return result + markdown.mid(done);
}

/// A line of a table for each entry that has a key.
QString keyLines(const QMenu& menu, const QString& within = {}) {
    QString lines;
    for (const QAction* action : menu.actions()) {
        const QString key = action->shortcut().isEmpty() ? action->text().section('\t', 1).replace("&&", "&")
                                                         : keyText(action->shortcut());
        if (action->menu() != nullptr)
            lines += keyLines(*action->menu(), plainTitle(action->text()) + ": ");
        else if (!key.isEmpty() && action->isVisible())
            lines += "| " + keyCap(key) + " | " + verbatim(within + plainTitle(action->text())) + " |\n";
    }
    return lines;
}

QString keyTables(const MainWindow& window) {
    QString tables = "\n## " + tr("Keys") + "\n";
    // The view's own menus come before File.
    QList<QAction*> headings = window.menuBar()->actions();
    headings.move(0, headings.size() - 1);
    for (const QAction* heading : std::as_const(headings)) {
        if (const QString lines = keyLines(*heading->menu()); !lines.isEmpty())
            tables += "\n| " + tr("Key") + " | " + verbatim(plainTitle(heading->text())) + " |\n|---|---|\n" +
                      lines;
    }
    return tables;
}

/// Each symbol once, with what it can stand for.
class Legend {
public:
    void add(char32_t glyph, Color color, const QString& meaning) {
        if (glyph == U' ')
            return;
        auto entry = std::ranges::find(entries_, glyph, &Entry::glyph);
        if (entry == entries_.end())
            entry = entries_.insert(entry, {glyph, color, {}});
        if (!entry->meanings.contains(meaning))
            entry->meanings << meaning;
    }

    QString table() const {
        QString lines = "| " + tr("Symbol") + " | " + tr("Is") + " |\n|---|---|\n";
        for (const Entry& entry : entries_) {
            const bool cut = std::cmp_greater(entry.meanings.size(), mostMeanings);
            lines += QString("| [%1](glyph:%2) | %3 |\n")
                         .arg(verbatim(toQt(entry.glyph)), QString::number(entry.color.rgb, 16),
                              verbatim(entry.meanings.mid(0, mostMeanings).join(", ")) + (cut ? "…" : ""));
        }
        return lines;
    }

private:
    struct Entry {
        char32_t glyph = 0;
        Color color;
        QStringList meanings;
    };

    std::vector<Entry> entries_;
};

/// Monsters are left to be met, and whatever is secret to be found.
QString legendOf(const HeroView& view) {
    const Pack& pack = view.pack();
    const Hero& hero = pack.heroes[view.sheet().role];
    Legend legend;
    legend.add(hero.glyph, hero.color, tr("you"));
    for (const ItemClass& itemClass : pack.classes)
        legend.add(itemClass.glyph, itemClass.color, translatedName(itemClass.name));
    for (const auto& trap : pack.traps)
        legend.add(trap.glyph, trap.color, tr("trap"));
    for (const Terrain& terrain : pack.terrain) {
        if (!terrain.looksLike)
            legend.add(terrain.glyph, terrain.color, translatedName(terrain.name));
    }
    return "\n## " + tr("The map’s symbols") + "\n\n" +
           tr("Letters are monsters. Point at anything on the map to see what it is.") + "\n\n" +
           legend.table();
}

QString guideOf(const About& about) {
    const QString title = verbatim(translatedName(about.title));
    QString guide =
        "\n## " + title + "\n\n" + verbatim(translated(about.introduction).left(longestIntroduction)) + "\n";
    if (const QString page = guideTo(about.id); !page.isEmpty())
        guide += "\n[" + tr("Read its guide") + "](" + page + ")\n";
    return guide;
}

} // namespace

QString topicOf(const MainWindow& window) {
    const Drawer& drawer = window.drawer();
    const bool inSettings = drawer.hasKeyboard() && drawer.page()->objectName() == "settings";
    return inSettings ? "on-settings.md" : topicOfTab(window);
}

QString completeTopic(const MainWindow& window, const QString& page, const QString& markdown) {
    if (page == "about.md")
        return QString(markdown).replace("{version}", YENDOR_VERSION).replace("{qt}", qVersion());
    if (!page.startsWith("on-"))
        return markdown;
    const Session* const session =
        window.isEditing() ? window.workshop().playtestSession() : window.play().session();
    const Pack anyPack;
    QString topic =
        withKeyCaps(markdown, session != nullptr ? session->keymap() : Keymap(anyPack, chosenKeys()));
    if (page != topicOfTab(window))
        return topic;
    if (session != nullptr && (page == "on-play.md" || page == "on-playtest.md"))
        topic += guideOf(session->view().pack().about) + legendOf(session->view());
    return topic + keyTables(window);
}

} // namespace yendor
