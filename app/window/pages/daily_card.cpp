#include "app/window/pages/daily_card.h"

#include "app/window/pages/page_layout.h"
#include "editor/base/qt_text.h"
#include "editor/document/pack_questions.h"

#include <QPushButton>

namespace yendor {

DailyCard::DailyCard()
    : standing_(wrappedLabel("dailyStanding", theme::font(12), theme::muted)),
      play_(theme::button("playDaily", tr("Play to&day’s"), false)) {
    QPushButton* const scores = theme::button("showScores", tr("&Scores"), false);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(play_, 1);
    buttons->addWidget(scores);
    // Or the cards above would move with each pack that is chosen.
    theme::leastHeight(standing_, 44);
    standing_->setAlignment(Qt::AlignTop);
    QVBoxLayout* card = makeCard(tr("Seed of the day"), this);
    card->addWidget(standing_);
    card->addLayout(buttons);
    connect(scores, &QPushButton::clicked, this, &DailyCard::scoresAsked);
    connect(play_, &QPushButton::clicked, this, [this] {
        if (unfinished_.empty())
            Q_EMIT beginAsked();
        else
            Q_EMIT resumeAsked(std::filesystem::path(unfinished_));
    });
}

void DailyCard::present(const PackListing* pack, Attempts attempts) {
    unfinished_ = std::move(attempts.unfinished);
    play_->setEnabled(pack != nullptr);
    if (pack == nullptr)
        return;
    const QString title = titleOf(pack->about);
    if (!unfinished_.empty()) {
        standing_->setText(tr("You are in the middle of today’s dungeon in %1.").arg(title));
        play_->setText(tr("Resume to&day’s"));
    } else if (attempts.bestScore) {
        standing_->setText(tr("✓ You have played today’s dungeon in %1, and scored %2.")
                               .arg(title, grouped(*attempts.bestScore)));
        play_->setText(tr("Replay to&day’s"));
    } else {
        standing_->setText(tr("One dungeon for everyone. You have not played today’s in %1.").arg(title));
        play_->setText(tr("Play to&day’s"));
    }
    play_->setAccessibleDescription(standing_->text());
}

} // namespace yendor
