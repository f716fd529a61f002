#include "app/window/play/save_bar.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace yendor {

SaveBar::SaveBar()
    : failure_(theme::label("", theme::font(13, QFont::Bold), theme::red)),
      advice_(theme::label("", theme::font(), theme::text)), place_(new QLineEdit) {
    theme::wash(this, theme::red, 0.13F);
    failure_->setObjectName("saveFailure");
    advice_->setObjectName("saveAdvice");
    place_->setObjectName("savePlace");
    place_->setAccessibleName(tr("Another place to save"));
    QPushButton* retry = theme::button("retrySave", tr("Try again (Enter)"), true);
    QPushButton* move = theme::button("saveThere", tr("Save there"), false);
    connect(retry, &QPushButton::clicked, this, &SaveBar::retryAsked);
    connect(move, &QPushButton::clicked, this, &SaveBar::askToMove);
    // Keys meant for the dungeon, Space among them, must not land on these.
    retry->setFocusPolicy(Qt::NoFocus);
    move->setFocusPolicy(Qt::NoFocus);

    for (QLabel* label : {failure_, advice_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(theme::margin, 12, theme::margin, 12);
    grid->setColumnStretch(1, 1);
    grid->addWidget(failure_, 0, 0, 1, 3);
    grid->addWidget(advice_, 1, 0, 1, 2);
    grid->addWidget(retry, 1, 2);
    grid->addWidget(theme::label(tr("Another place (Tab)"), theme::font(), theme::muted), 2, 0);
    grid->addWidget(place_, 2, 1);
    grid->addWidget(move, 2, 2);
    setFocusProxy(place_);
    hide();
}

void SaveBar::present(const std::string& failure, const std::filesystem::path& save) {
    const bool news = isHidden() && !failure.empty();
    failure_->setText(translated(failure));
    setVisible(!failure.empty());
    if (news) {
        announce(this, failure_->text());
        place_->setText(
            pathText(freePath(toPath(QDir::homePath()), save.stem().string(), saveKind.extension)));
        advise(tr("The game waits, and takes no turn until it is saved."));
    }
}

void SaveBar::advise(const QString& advice) {
    advice_->setText(advice);
    announce(this, advice);
}

void SaveBar::confirm() {
    if (place_->hasFocus())
        askToMove();
    else
        Q_EMIT retryAsked();
}

void SaveBar::askToMove() {
    QString place = place_->text().trimmed();
    if (place.startsWith("~/"))
        place.remove(0, 2);
    place = QDir::home().absoluteFilePath(place);
    if (const QFileInfo typed(place); typed.isDir())
        place = pathText(freePath(toPath(place), "game", saveKind.extension));
    else if (typed.suffix().isEmpty())
        place += toQt(saveKind.extension);
    Q_EMIT moveAsked(toPath(place));
}

} // namespace yendor
