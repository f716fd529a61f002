#pragma once

#include "engine/store/save_list.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QPushButton;

namespace yendor {

/// The start page's list of unfinished games.
class GamesCard : public QFrame {
    Q_OBJECT

public:
    GamesCard();

    /// The chosen game stays chosen, if it can still be played.
    void list(std::vector<SaveListing> saves);
    const std::vector<SaveListing>& saves() const { return saves_; }
    bool hasPlayable() const;
    void resumeChosen();
    void complain(const QString& problem);
    /// Whether Enter stands for its button.
    void setDefault(bool isDefault);

Q_SIGNALS:
    void resumeAsked(const std::filesystem::path& save);

private:
    void explainChosen();

    std::vector<SaveListing> saves_;
    QListWidget* list_;
    QLabel* none_;
    QLabel* problem_;
    QPushButton* resume_;
};

} // namespace yendor
