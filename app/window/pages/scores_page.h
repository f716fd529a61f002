#pragma once

#include "app/window/shelf.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace yendor {

class ScoreTable;

/// Every score, a pack at a time. Each leads to its game.
class ScoresPage : public QWidget {
    Q_OBJECT

public:
    /// It opens on that pack and that game, if they have scores.
    ScoresPage(Shelf shelf, std::string packId, std::string gameId);

Q_SIGNALS:
    void endAsked(const std::filesystem::path& save);
    void leaveAsked();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeChoices();
    void listPacks();
    void listGames();
    void explainChosen();
    void openChosen();

    Shelf shelf_;
    std::string packId_;
    std::string gameId_;
    std::vector<SaveListing> saves_;
    std::vector<ScoredGame> games_;
    QComboBox* packs_;
    QComboBox* order_;
    ScoreTable* table_;
    QLabel* none_;
    QLabel* file_;
    QPushButton* open_;
};

} // namespace yendor
