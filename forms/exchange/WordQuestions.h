#pragma once

#include "model/lists/Reading.h"

#include <QFrame>

class QGridLayout;
class QScrollArea;

namespace vaward {

/// Asks what each unknown or two-edged word means. A word that has been answered stays in its place, to be
/// changed.
class WordQuestions : public QFrame
{
    Q_OBJECT

public:
    explicit WordQuestions(QWidget *parent = nullptr);

    void setQuestions(const QList<WordQuestion> &questions, const SharedRules &rules,
                      const Meanings &answers);

signals:
    /// No type where the answer is taken back.
    void answered(const QString &word, const vaward::TypeId &type);

private:
    QGridLayout *m_grid;
    QScrollArea *m_scroller;
    /// The rules and words that are shown, so that an answer leaves the focus where it is.
    QStringList m_shown;
};

} // namespace vaward
