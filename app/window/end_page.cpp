#include "app/window/end_page.h"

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
    return centred("headline", "Farewell, " + name, font, theme::text);
}

QString finalMessages(const std::vector<Message>& messages) {
    QStringList sentences;
    for (const Message& message : std::span(messages).last(std::min(messages.size(), lastWords))) {
        if (message.turn == messages.back().turn)
            sentences << toQt(message.text);
    }
    return sentences.join("  ");
}

QLayout* figures(const Summary& summary) {
    const std::initializer_list<std::pair<const char*, int>> shown{
        {"Score", summary.score},           {"Gold", summary.gold},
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

std::vector<ListRow> possessionRows(const Summary& summary) {
    std::vector<ListRow> rows;
    rows.reserve(summary.possessions.size());
    for (const Possession& owned : summary.possessions) {
        rows.push_back({toQt(owned.letter), owned.glyph, owned.color, toQt(owned.name),
                        summary.status == Status::Won ? grouped(owned.worth) + " gold" : QString()});
    }
    return rows;
}

QString fateOf(const Score& score) {
    if (score.status == Status::Won)
        return "won";
    return (score.status == Status::Dead ? toQt(score.killer) : "gave up") + ", depth " +
           grouped(score.depth);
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

std::vector<ListRow> scoreRows(const Ranking& ranking, const std::string& thisGame) {
    std::vector<ListRow> rows;
    rows.reserve(ranking.topTen.size());
    for (const Score& score : ranking.topTen) {
        rows.push_back({.key = QString::number(rows.size() + 1),
                        .text = alignedWith(grouped(ranking.topTen.front().score), grouped(score.score)) +
                                "   " + toQt(score.heroName),
                        .note = fateOf(score),
                        .emphasis = score.gameId == thisGame ? Emphasis::Offered : Emphasis::Plain});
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

} // namespace

EndPage::EndPage(const Session& session, const Ranking& ranking) {
    const Summary summary = session.summary().value_or(Summary{});
    QVBoxLayout* column = makePageColumn(this, 740);
    column->addWidget(headline(summary));
    column->addWidget(centred("fate", toQt(summary.fate), theme::font(16), theme::text));
    column->addWidget(centred("lastWords", finalMessages(session.messages()), theme::font(), theme::muted));
    column->addSpacing(6);
    column->addLayout(figures(summary));
    column->addSpacing(6);

    auto* cards = new QHBoxLayout;
    cards->setSpacing(theme::margin);
    cards->addWidget(listCard("possessions", "The pack, identified", possessionRows(summary)), 1);
    cards->addWidget(listCard("topTen", "Top ten  ·  " + toQt(session.view().pack().about.title),
                              scoreRows(ranking, session.score().value_or(Score{}).gameId)),
                     1);
    column->addLayout(cards, 1);
    if (!ranking.problem.empty())
        column->addWidget(centred("scoreProblem", toQt(ranking.problem), theme::font(), theme::red));

    QPushButton* map = theme::button("lastLook", "A last look at the map (Esc)", false);
    QPushButton* leave = theme::button("playAgain", "Play again (Enter)", true);
    connect(map, &QPushButton::clicked, this, &EndPage::mapAsked);
    connect(leave, &QPushButton::clicked, this, &EndPage::leaveAsked);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {map, leave}) {
        // With the focus, one would take the Space of a player who was resting.
        button->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    column->addLayout(buttons);
}

} // namespace yendor
