#pragma once

#include "forms/paper/sheets/PackOptions.h"
#include "model/document/Document.h"

#include <QSet>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace vaward {

class Workspace;

/// The choices about a game pack. Those that suit every pack are remembered for the next.
class PackForm : public QWidget
{
    Q_OBJECT

public:
    PackForm(Workspace &workspace, Document document, QWidget *parent = nullptr);

    /// The document, then the opponent if one is chosen.
    QList<Document> documents() const;
    paper::PackOptions options() const;
    /// Each with the sheets of paper that it adds. The others cannot be ticked.
    void offer(const QMap<paper::Sheet, int> &sheets);

signals:
    void changed();
    void sheetTicked(paper::Sheet sheet);

private:
    struct SheetRow
    {
        QCheckBox *tick = nullptr;
        QLabel *paper = nullptr;
    };

    template <class Value>
    QComboBox *addChoice(const QString &name, const QString &caption, const paper::Words<Value> &choices,
                         Value first);
    QSpinBox *addWidth(const QString &name, const QString &caption, double millimetres);
    void addHeading(const QString &heading);
    void addSheets();
    void addPlayers();
    void addOpponents(const Army &army);
    void addRuleOptions();
    void addPaper();
    void chooseOpponent();
    void remember() const;

    Workspace &m_workspace;
    Document m_document;
    std::optional<Document> m_opponent;
    QFormLayout *m_form;
    QMap<paper::Sheet, SheetRow> m_sheets;
    /// By the player, whether or not they apply.
    QSet<paper::Sheet> m_ticked;
    QMap<OptionId, QCheckBox *> m_ruleOptions;
    QComboBox *m_opponents = nullptr;
    QComboBox *m_audience = nullptr;
    QComboBox *m_paper = nullptr;
    QCheckBox *m_colour = nullptr;
    QComboBox *m_cardSize = nullptr;
    QComboBox *m_backs = nullptr;
    QComboBox *m_unitCards = nullptr;
    QComboBox *m_distances = nullptr;
    QSpinBox *m_bases = nullptr;
    QSpinBox *m_labels = nullptr;
};

} // namespace vaward
