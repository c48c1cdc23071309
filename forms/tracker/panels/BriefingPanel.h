#pragma once

#include "model/scenario/Audience.h"

#include <QFrame>

class QBoxLayout;
class QPushButton;

namespace vaward {

class TaskPanel;
class MapView;

/// The map, the briefings and the ways to win. A side's secrets show only while its chip is down.
class BriefingPanel : public QFrame
{
public:
    explicit BriefingPanel(TaskPanel &tasks, QWidget *parent = nullptr);

    void refresh();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showTo(Audience audience);
    void addPassage(const QString &heading, const QStringList &paragraphs);

    TaskPanel &m_tasks;
    Audience m_audience = Audience::Both;
    MapView *m_map;
    QBoxLayout *m_text;
    QList<QPushButton *> m_chips;
};

} // namespace vaward
