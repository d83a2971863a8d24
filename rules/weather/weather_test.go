package weather_test

import (
	"testing"

	"adjutant/rules/weather"
)

func TestMP(t *testing.T) {
	type w = weather.Weather
	for _, c := range []struct {
		weather      w
		body         weather.Body
		normal, want int
	}{
		{w{Gravity: 80}, weather.Mech, 4, 5},
		{w{Gravity: 80}, weather.Mech, 6, 7}, // 7.5, and halves go down
		{w{Gravity: 120}, weather.Mech, 4, 3},
		{w{Gravity: 200}, weather.Mech, 5, 2},
		{w{Gravity: 50}, weather.Mech, 0, 0},
		{w{Celsius: 61}, weather.Vehicle, 5, 3},
		{w{Celsius: -31}, weather.Hovercraft, 9, 8},
		{w{Celsius: 90}, weather.Mech, 5, 5},
		{w{Wind: weather.LightGale}, weather.FootPlatoon, 3, 2},
		{w{Wind: weather.LightGale}, weather.RidingPlatoon, 3, 3},
		{w{Wind: weather.StrongGale}, weather.RidingPlatoon, 3, 1},
		{w{Wind: weather.StrongGale}, weather.FootPlatoon, 1, 1},
		{w{Wind: weather.Storm}, weather.BattleArmor, 3, 2},
		{w{Wind: weather.Storm}, weather.RidingPlatoon, 3, 0},
	} {
		if got := c.weather.MP(c.normal, c.body); got != c.want {
			t.Errorf("%v leaves body %d with %d of %d MP, want %d", c.weather.List(), c.body, got, c.normal, c.want)
		}
	}
}

func TestHeatGoesByEachTenDegreesOrPart(t *testing.T) {
	for celsius, want := range map[int]int{50: 0, 51: 1, 60: 1, 61: 2, 0: 0, -30: 0, -31: -1, -50: -2} {
		if got := (weather.Weather{Celsius: celsius}).Heat(); got != want {
			t.Errorf("%d °C gives %d heat, want %d", celsius, got, want)
		}
	}
}

func TestEffectsInALine(t *testing.T) {
	for want, w := range map[string]weather.Weather{
		"":                       {Celsius: 20, WindFrom: weather.South},
		"to hit +1 small arms":   {Precipitation: weather.LightSnow},
		"to hit +1; piloting +1": {Precipitation: weather.HeavyRain},
		"to hit +1 energy; each hex +2 MP; no fighter flies":                                {Fog: weather.HeavyFog},
		"MP divided and falls multiplied by 0.81":                                           {Gravity: 81},
		"to hit +2 ballistic, +2 missile; MP divided and falls multiplied by 1.4":           {Gravity: 140},
		"heat -1 a turn; MP -1 vehicle, -1 battle armor, -1 foot platoon, -1 other platoon": {Celsius: -40},
	} {
		if got := w.Effects(); got != want {
			t.Errorf("%v: got %q, want %q", w.List(), got, want)
		}
	}
}
