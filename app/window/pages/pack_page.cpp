#include "app/window/pages/pack_page.h"

#include "app/window/keys/keyboard.h"
#include "app/window/pages/page_layout.h"
#include "app/window/pages/scenario_card.h"
#include "editor/base/qt_text.h"
#include "editor/document/pack_questions.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>

namespace yendor {
namespace {

constexpr int longestObstacle = 600;

QString creditsOf(const About& about) {
    QStringList parts;
    if (!about.author.empty())
        parts << nameText(about.author);
    if (!about.version.empty())
        parts << tr("version %1").arg(nameText(about.version));
    return parts.join("  ·  ");
}

void addLine(QVBoxLayout* card, const QString& name, const QString& text, const QFont& font,
             theme::Paint paint) {
    if (text.isEmpty())
        return;
    QLabel* line = wrappedLabel(name, font, paint);
    line->setText(text);
    card->addWidget(line);
}

QWidget* makeIntroduction(const About& about) {
    auto* text = new QPlainTextEdit(translated(about.introduction));
    text->setObjectName("packIntroduction");
    text->setAccessibleName(tr("Introduction"));
    text->setPlaceholderText(tr("Its author wrote no introduction."));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    fillSpareHeight(text, 80);
    text->setFont(theme::font(14));
    text->document()->setDocumentMargin(10);
    return text;
}

} // namespace

PackPage::PackPage(const ReceivedPack& pack, const Shelf& shelf) {
    QVBoxLayout* card = makeCard(fileNameText(pack.file));
    theme::mostWidth(card->parentWidget(), 720);
    auto* middle = new QHBoxLayout;
    middle->addWidget(card->parentWidget(), 4);
    const int height = pack.scenarios.empty() ? 460 : 600;
    makePageColumn(this, pack.about ? height : 240)->addLayout(middle);

    addLine(card, "packTitle", pack.about ? titleOf(*pack.about) : tr("This pack cannot be opened"),
            theme::font(26, QFont::Bold), theme::text);
    if (pack.about) {
        addLine(card, "packCredits", creditsOf(*pack.about), theme::font(), theme::accent);
        card->addWidget(makeIntroduction(*pack.about), 1);
    }
    addLine(card, "packObstacle", translated(pack.obstacle).left(longestObstacle), theme::font(), theme::red);
    if (pack.about)
        addLine(card, "packListed",
                pack.whyUnlisted.empty()
                    ? tr("It is on the start page now, and stays there if this file goes.")
                    : tr("It could not be put on the start page. %1").arg(translated(pack.whyUnlisted)),
                theme::font(12), theme::muted);
    else
        card->addStretch();

    const bool playable = pack.obstacle.empty();
    QPushButton* play =
        theme::button("playPack", pack.scenarios.empty() ? tr("&Play") : tr("&Play its dungeon"),
                      playable && pack.scenarios.empty());
    QPushButton* edit = theme::button("editOpenedPack", tr("&Edit"), !playable);
    QPushButton* back = theme::button("leavePack", tr("Back (Esc)"), false);
    play->setEnabled(playable);
    connect(play, &QPushButton::clicked, this, [this] { Q_EMIT playAsked({}); });
    connect(edit, &QPushButton::clicked, this, &PackPage::editAsked);
    connect(back, &QPushButton::clicked, this, &PackPage::leaveAsked);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {play, edit, back})
        buttons->addWidget(button);
    card->addLayout(buttons);
    play->setVisible(pack.about.has_value());
    edit->setVisible(pack.about.has_value());
    setFocusProxy(playable ? play : pack.about ? edit : back);

    if (pack.scenarios.empty())
        return;
    scenarios_ = new ScenarioCard(shelf);
    middle->setSpacing(theme::margin);
    middle->addWidget(scenarios_, 3);
    scenarios_->list(std::array{PackListing{{}, pack.file, pack.about.value_or(About{}), pack.scenarios}});
    scenarios_->setDefault(true);
    connect(scenarios_, &ScenarioCard::playAsked, this,
            [this](const std::filesystem::path&, LevelPlanId level) { Q_EMIT playAsked(level); });
    setFocusProxy(scenarios_);
}

void PackPage::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (cancels(*event))
        Q_EMIT leaveAsked();
    else if (confirms(*event) && button == nullptr && scenarios_ != nullptr)
        scenarios_->playChosen();
    else if (confirms(*event))
        (button != nullptr ? button : qobject_cast<QPushButton*>(focusProxy()))->click();
    else
        event->ignore();
}

} // namespace yendor
