#pragma once

#include "forms/odds/OddsJob.h"
#include "forms/odds/OddsQuestion.h"
#include "model/odds/HeatTable.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace vaward {

class HeatMap;
class JobStatus;
class Library;

/// Every type against every type, or one army against another, with a map for each set of rules.
class HeatMapView : public QWidget
{
    Q_OBJECT

public:
    explicit HeatMapView(Library &library);

    void present(const OddsQuestion &question);
    void stop() { m_job.cancel(); }

signals:
    /// The player wants to see this cell's fight in full.
    void opened(const vaward::Both<vaward::Troops> &troops);

private:
    QWidget *makeMapPanel(size_t index);
    void offerArmies();
    Result<Lineup> lineupFor(Role role, const Rulebook &rulebook) const;
    void work();
    void showTables();

    Library &m_library;
    OddsJob m_job;
    OddsQuestion m_question;
    QList<HeatTable> m_tables;
    Both<QComboBox *> m_sides;
    QComboBox *m_measure;
    JobStatus *m_status;
    QLabel *m_summary;
    std::array<QLabel *, 2> m_titles{};
    std::array<HeatMap *, 2> m_maps{};
};

} // namespace vaward
