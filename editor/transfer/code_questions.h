#pragma once

#include "engine/formats/hack/code_kind.h"

#include <QWidget>

#include <functional>

class QLabel;
class QTableWidget;

namespace yendor {

/// Asks which column each of a spoiler's lone codes belongs in. It is hidden while there are none.
class CodeQuestions : public QWidget {
public:
    explicit CodeQuestions(std::function<void(int line, CodeKind kind)> answer);

    void ask(const std::vector<LoneCode>& codes);

private:
    void addQuestion(int row, const LoneCode& code);

    std::function<void(int, CodeKind)> answer_;
    std::vector<int> lines_; ///< Of the codes that are shown.
    QLabel* heading_;
    QTableWidget* list_;
};

} // namespace yendor
