package liaison

import (
	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/mission"
	"adjutant/rules/names"
)

// Mission gives the mission that waits, with the contract's pay and without either side's secrets.
func (d *Dossier) Mission() (mission.Mission, error) {
	m, err := d.mission()
	return m.SeenBy(), err
}

func (d *Dossier) mission() (mission.Mission, error) {
	waiting, err := d.career.RequireWaiting()
	if err != nil {
		return mission.Mission{}, err
	}
	priced := func(m mission.Mission) mission.Mission {
		m.Players = waiting.Role // even if a gamemaster has edited the mission since
		return d.career.Contract.Priced(m, d.session.Campaign.Settings.House)
	}
	own, err := game.Missions().Load(unlock(d.session), waiting.Sheet)
	if err != nil {
		return mission.Mission{}, err
	}
	if own != nil {
		return priced(own.Value), nil
	}
	for _, m := range mission.BuiltIn() {
		if m.Name == waiting.Mission {
			return priced(m), nil
		}
	}
	return mission.Mission{}, rules.Refuse("There is no mission called %s any more. A gamemaster can choose another.", waiting.Mission)
}

// Tasks finds the missions that the asker may see: the campaign's own, and the built-in ones that those do not replace.
func Tasks(session *game.Session) (*names.Index[contract.Task], error) {
	known, err := game.KnownMissions(session)
	var tasks []contract.Task
	for _, sheet := range known {
		task := contract.TaskOf(sheet.Value)
		task.Sheet = sheet.ID
		tasks = append(tasks, task)
	}
	return names.NewIndex("mission", tasks, func(t contract.Task) []string { return []string{t.Mission} }), err
}
