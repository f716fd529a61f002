#pragma once

#include "editor/odds/insights.h"

class QGridLayout;

namespace yendor {

struct SurveyTable;

/// What the rules come to: an average level at three depths, with what an edit has moved.
class DungeonInsight : public Insight {
    Q_OBJECT

public:
    DungeonInsight(PackDocument& document, Odds& odds);

private:
    void work() override;
    void present(const SurveyTable& table);

    Odds* odds_;
    QWidget* figures_;
    QGridLayout* grid_;
    QLabel* note_ = nullptr;
};

} // namespace yendor
