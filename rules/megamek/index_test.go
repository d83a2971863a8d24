package megamek_test

import (
	"testing"

	"adjutant/rules/megamek"
	"adjutant/rules/unit"
)

func index() *megamek.Index {
	return megamek.NewIndex(megamek.ListingsOf([]unit.Design{
		{Chassis: "Atlas", Model: "AS7-D"}, {Chassis: "Atlas", Model: "AS7-D-DC"}, {Chassis: "Bär", Model: "BR-1"},
		{Chassis: "Mad Cat", ClanName: "Timber Wolf", Model: "Prime"}, {Chassis: "Puma (Adder)", Model: "A", Kind: unit.Mech},
		{Chassis: "Javelin", Model: "JVN-10F 'Fire Javelin'"}, {Chassis: "Templar", Model: "TLR1-OA"}, {Chassis: "Watchman", Model: "WTC-4M"},
		{Chassis: "Alacorn Heavy Tank", Model: "Mk VI"}, {Chassis: "Schrek PPC Carrier"},
		{Chassis: "Marten", Model: "(Sqd4)", Clan: true}, {Chassis: "Marten", Model: "(Sqd5)", Clan: true},
	}), map[string]string{"Bruin BR-1": "Bear BR-1", "Bear BR-1": "Bär BR-1", "Tick": "Tock", "Tock": "Tick"})
}

func TestWholeNamesInEverySpelling(t *testing.T) {
	s := index()
	for typed, want := range map[string]string{
		"AS7-D Atlas": "Atlas AS7-D", "atlas as7d": "Atlas AS7-D", "Bar BR-1": "Bär BR-1", "BR-1 Bruin": "Bär BR-1",
		"Timber Wolf Prime": "Mad Cat (Timber Wolf) Prime", "Mad Cat Prime": "Mad Cat (Timber Wolf) Prime",
		"Timber Wolf (Mad Cat) Prime": "Mad Cat (Timber Wolf) Prime", "Adder A": "Puma (Adder) A",
		"JVN-10F Javelin": "Javelin JVN-10F 'Fire Javelin'", "TLR1-0A Templar": "Templar TLR1-OA", "WCT-4M Watchman": "Watchman WTC-4M",
		"Alacorn Mk VI Heavy Tank": "Alacorn Heavy Tank Mk VI", "Schrek PPC Carrier (Standard)": "Schrek PPC Carrier",
		"Marten": "Marten (Sqd5)", "Atlas": "", "Atlas AS7-K": "", "Tick": "", "": "",
	} {
		got, _ := s.Exact(typed)
		same(t, typed, want, got.Name())
	}
}

func TestPartsOfNames(t *testing.T) {
	s := index()
	found, err := s.Find("Bar")
	same(t, "error", nil, err)
	same(t, "Bar", "Bär BR-1", found.Name())
	_, err = s.Find("atlas")
	refusedWith(t, err, "Atlas AS7-D or Atlas AS7-D-DC")
	for typed, want := range map[string][]string{
		"atl": {"Atlas AS7-D", "Atlas AS7-D-DC"}, "as7dd": {"Atlas AS7-D-DC"}, "timb p": {"Mad Cat (Timber Wolf) Prime"},
		"WCT-4M Watchman": {"Watchman WTC-4M"}, "templr": {"Templar TLR1-OA"}, "zzz": nil,
	} {
		same(t, typed, want, s.Suggest(typed, 25))
	}
}

func TestSplitName(t *testing.T) {
	for name, want := range map[string][2]string{
		"NTK-2Q Night Hawk": {"Night Hawk", "NTK-2Q"}, "Night Hawk NTK-2Q": {"Night Hawk", "NTK-2Q"}, "Koshi (Mist Lynx) A": {"Koshi (Mist Lynx)", "A"},
		"SRM Carrier (3054 Upgrade)": {"SRM Carrier", "(3054 Upgrade)"}, "Patton Tank": {"Patton Tank", ""},
	} {
		chassis, model := megamek.SplitName(name)
		same(t, name, want, [2]string{chassis, model})
	}
}
