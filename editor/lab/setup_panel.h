#pragma once

#include "editor/lab/pack_chooser.h"

class QButtonGroup;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace yendor {

class DialPicker;
class StudyRunner;

/// Where a study is described, started and cancelled.
class SetupPanel : public QWidget {
    Q_OBJECT

public:
    SetupPanel(PackDocument& document, const PackKeeper& keeper, const StudyRunner& runner);

    /// Sets up the open pack against its saved version or, with no edits, against its likely original.
    void setUpForEdits();
    /// What the controls describe. Throws Error.
    sim::Study study();
    /// Why a study cannot begin; it goes when the next one does.
    void refuse(const QString& why);

Q_SIGNALS:
    void runAsked();
    void cancelAsked();
    void editsAsked();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeForm();
    QLayout* makeKinds();
    QLayout* makeFoot();
    sim::StudyKind kind() const;
    void listPacks();
    void listHeroes();
    sim::Study studyOfPacks(sim::Seeds seeds);
    void showEdits();
    void showKind();
    void showProgress();

    PackDocument* document_;
    const PackKeeper* keeper_;
    const StudyRunner* runner_;
    std::optional<Place> lastEdit_;
    QLabel* edits_;
    QPushButton* compareEdits_;
    QButtonGroup* kinds_;
    PackChooser* pack_;
    PackChooser* baseline_;
    DialPicker* dial_;
    QComboBox* hero_;
    QComboBox* race_;
    QSpinBox* games_;
    QSpinBox* firstSeed_;
    QLabel* refusal_;
    QProgressBar* progress_;
    QPushButton* run_;
};

} // namespace yendor
