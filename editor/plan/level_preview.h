#pragma once

#include "editor/base/worker.h"
#include "editor/plan/open_plan.h"

#include <QWidget>

class QLabel;

namespace yendor {

class MapCanvas;

/// The level that the selected stop has in the plan's game. It is made on another thread.
class LevelPreview : public QWidget {
public:
    explicit LevelPreview(OpenPlan& plan);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    OpenPlan* plan_;
    QLabel* caption_;
    MapCanvas* canvas_;
    std::tuple<std::shared_ptr<const Pack>, std::uint64_t, int> shown_; ///< With the seed and the depth.
    Worker worker_;
};

} // namespace yendor
