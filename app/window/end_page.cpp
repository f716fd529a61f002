#include "app/window/end_page.h"

#include "app/window/listings.h"
#include "app/window/page_layout.h"
#include "app/window/row_list.h"
#include "editor/canvas/theme.h"
#include "editor/qt_text.h"

#include <QLabel>
#include <QPushButton>

namespace yendor {
namespace {

constexpr std::size_t lastWords = 4;

QLabel* centred(const QString& name, const QString& text, const QFont& font, const QColor& color) {
    QLabel* label = wrappedLabel(name, font, color);
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QLabel* headline(const Summary& summary) {
    const QString name = toQt(summary.heroName);
    const QFont font = theme::font(30, QFont::Bold);
    if (summary.status == Status::Won)
        return centred("headline", name + " has won", font, theme::accent);
    if (summary.status == Status::Dead)
        return centred("headline", "Here lies " + name, font, theme::red);
    if (summary.escaped)
        return centred("headline", name + " got out alive", font, theme::text);
    return centred("headline", "Farewell, " + name, font, theme::text);
}

QString finalMessages(const std::vector<Message>& messages) {
    QStringList sentences;
    // Before the first turn, the rest are the greeting.
    const std::size_t most = !messages.empty() && messages.back().turn == 0 ? 1 : lastWords;
    for (const Message& message : std::span(messages).last(std::min(messages.size(), most))) {
        if (message.turn == messages.back().turn)
            sentences << toQt(message.text);
    }
    return sentences.join("  ");
}

/// They scroll if they are more than a few lines.
QWidget* victoryWords(const Summary& summary) {
    constexpr int narrowestColumn = 740;
    constexpr int tallest = 110;
    QLabel* words = centred("victoryWords", toQt(summary.words), theme::font(14), theme::text);
    QScrollArea* area = scrolling(words);
    words->setAlignment(Qt::AlignCenter);
    area->setFixedHeight(std::min(words->heightForWidth(narrowestColumn), tallest));
    return area;
}

/// Score and gold mean nothing in a scenario, where turns are what counts.
QLayout* figures(const Summary& summary, bool scenario) {
    using Figures = std::vector<std::pair<const char*, int>>;
    const Figures shown =
        scenario
            ? Figures{{"Turns", summary.turns}, {"Level", summary.level}, {"Experience", summary.experience}}
            : Figures{{"Score", summary.score},           {"Gold", summary.gold},
                      {"Deepest", summary.deepest},       {"Level", summary.level},
                      {"Experience", summary.experience}, {"Turns", summary.turns}};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    int column = 0;
    for (const auto& [name, value] : shown) {
        grid->addWidget(centred("", name, theme::font(12), theme::muted), 0, column);
        grid->addWidget(centred(name, grouped(value), theme::font(22, QFont::Bold),
                                column == 0 ? theme::accent : theme::text),
                        1, column);
        grid->setColumnStretch(column++, 1);
    }
    return grid;
}

std::vector<ListRow> possessionRows(const Summary& summary, bool scenario) {
    std::vector<ListRow> rows;
    rows.reserve(summary.possessions.size());
    const bool sold = (summary.status == Status::Won || summary.escaped) && !scenario;
    for (const Possession& owned : summary.possessions) {
        rows.push_back({toQt(owned.letter), owned.glyph, owned.color, toQt(owned.name),
                        sold && owned.worth != 0 ? grouped(owned.worth) + " gold" : QString()});
    }
    return rows;
}

/// A score does not say which realm was dealt to its depth, so only one that has a depth to itself is named.
QString placeOf(int depth, const Pack& pack) {
    const auto holdsIt = [&](const Realm& realm) { return realm.depths.contains(depth); };
    const auto realm = std::ranges::find_if(pack.realms, holdsIt);
    if (realm == pack.realms.end())
        return depthTitle(depth).toLower();
    return std::ranges::count_if(pack.realms, holdsIt) == 1 ? toQt(printable(realm->name))
                                                            : "beyond the gate";
}

QString fateOf(const Score& score, const Pack& pack) {
    if (score.status == Status::Won)
        return "won";
    return (score.killer.empty() ? "gave up" : toQt(score.killer)) + ", " + placeOf(score.depth, pack);
}

/// Padded on the left to the width of a longer number.
QString alignedWith(const QString& longest, const QString& number) {
    constexpr QChar figureSpace(0x2007);
    constexpr QChar punctuationSpace(0x2008);
    QString padding;
    for (const QChar missing : longest.left(std::max<qsizetype>(0, longest.size() - number.size())))
        padding += missing.isDigit() ? figureSpace : punctuationSpace;
    return padding + number;
}

std::vector<ListRow> scoreRows(const Pack& pack, const Ranking& ranking, const std::string& thisGame) {
    std::vector<ListRow> rows;
    rows.reserve(ranking.topTen.size());
    for (const Score& score : ranking.topTen) {
        rows.push_back({.key = QString::number(rows.size() + 1),
                        .text = alignedWith(grouped(ranking.topTen.front().score), grouped(score.score)) +
                                "   " + toQt(score.heroName) +
                                (score.calling.empty() ? "" : ", " + toQt(score.calling)),
                        .note = fateOf(score, pack),
                        .emphasis = score.gameId == thisGame ? Emphasis::Offered : Emphasis::Plain});
    }
    return rows;
}

/// The pack's scenarios, and the level that was played even if it is not one.
std::vector<ListRow> scenarioRows(const Pack& pack, const Ranking& ranking, LevelPlanId played) {
    std::vector<ListRow> rows;
    for (const LevelPlan& level : pack.levels) {
        if (level.role != LevelRole::Scenario && level.id != played)
            continue;
        const auto solution = std::ranges::find(ranking.solutions, level.id, &Solution::level);
        const bool solved = solution != ranking.solutions.end();
        rows.push_back({.glyph = solved ? U'✓' : U'·',
                        .color = {(solved ? theme::green : theme::muted).rgb() & RGB_MASK},
                        .text = levelTitle(level.name),
                        .note = solved ? solvedText(solution->turns) : "Not yet solved",
                        .emphasis = level.id == played ? Emphasis::Offered : Emphasis::Plain});
    }
    return rows;
}

QWidget* listCard(const QString& name, const QString& title, std::vector<ListRow> rows) {
    auto* list = new RowList;
    list->setObjectName(name);
    list->setRows(std::move(rows));
    QVBoxLayout* card = makeCard(title);
    // The list has margins of its own.
    card->setContentsMargins(1, theme::margin, 1, theme::margin / 2);
    card->itemAt(0)->widget()->setContentsMargins(theme::margin, 0, theme::margin, 0);
    card->addWidget(list, 1);
    return card->parentWidget();
}

QWidget* standingsCard(const Session& session, const Ranking& ranking) {
    const Pack& pack = session.view().pack();
    const QString title = "  ·  " + toQt(pack.about.title);
    if (session.firstLevel())
        return listCard("solved", "Scenarios" + title, scenarioRows(pack, ranking, session.firstLevel()));
    return listCard("topTen", "Top ten" + title,
                    scoreRows(pack, ranking, session.score().value_or(Score{}).gameId));
}

} // namespace

EndPage::EndPage(const Session& session, const Ranking& ranking)
    : remark_(centred("endRemark", "", theme::font(), theme::muted)) {
    const Summary summary = session.summary().value_or(Summary{});
    const bool scenario = static_cast<bool>(session.view().scenario());
    QVBoxLayout* column = makePageColumn(this, 740);
    column->addWidget(headline(summary));
    column->addWidget(centred("fate", toQt(summary.fate), theme::font(16), theme::text));
    if (summary.words.empty())
        column->addWidget(
            centred("lastWords", finalMessages(session.messages()), theme::font(), theme::muted));
    else
        column->addWidget(victoryWords(summary));
    column->addSpacing(6);
    column->addLayout(figures(summary, scenario));
    column->addSpacing(6);

    auto* cards = new QHBoxLayout;
    cards->setSpacing(theme::margin);
    cards->addWidget(listCard("possessions", "The pack, identified", possessionRows(summary, scenario)), 1);
    cards->addWidget(standingsCard(session, ranking), 1);
    column->addLayout(cards, 1);
    if (!ranking.problem.empty())
        column->addWidget(centred("scoreProblem", toQt(ranking.problem), theme::font(), theme::red));
    column->addWidget(remark_);
    QString barred =
        ranking.barred.empty() ? "" : "This game is on no score list: " + toQt(ranking.barred) + ".";
    if (session.marks().has(GameMark::Practice))
        barred += " Ctrl+Z takes back the last move.";
    say(remark_, barred);

    auto* buttons = new QHBoxLayout;
    const auto add = [&](const char* name, const char* words, bool primary, auto act) {
        QPushButton* const button = theme::button(name, words, primary);
        // With the focus, one would take the Space of a player who was resting.
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
    };
    buttons->addStretch();
    if (!session.path().empty()) {
        add("lookBack", "Look back (Ctrl+6)", false, &EndPage::inspectAsked);
        add("sendCopy", "Save a &copy to send…", false, &EndPage::copyAsked);
    }
    if (session.firstLevel()) {
        // There are too many for one line of a small window.
        buttons->addStretch();
        column->addLayout(std::exchange(buttons, new QHBoxLayout));
        buttons->addStretch();
        add("lastLook", "The map (Esc)", false, &EndPage::mapAsked);
        add("retrySameSeed", "Same seed (Shift+F5)", false, [this] { Q_EMIT retryAsked(true); });
        add("retry", "Retry (F5)", summary.status != Status::Won, [this] { Q_EMIT retryAsked(false); });
        add("playAgain", "Choose another (Enter)", summary.status == Status::Won, &EndPage::leaveAsked);
    } else {
        add("lastLook", "A last look at the map (Esc)", false, &EndPage::mapAsked);
        add("playAgain", "Play again (Enter)", true, &EndPage::leaveAsked);
    }
    buttons->addStretch();
    column->addLayout(buttons);
}

void EndPage::remark(const QString& text, const QColor& color) {
    remark_->setStyleSheet("color: " + color.name());
    say(remark_, text);
}

} // namespace yendor
