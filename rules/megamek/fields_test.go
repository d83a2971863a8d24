package megamek_test

import (
	"strings"
	"testing"

	"adjutant/rules/megamek"
)

func TestSolarisSkunkWerksPutsItsNameAboveTheUnits(t *testing.T) {
	old := sample(t, "bear-old.mtf")
	version, _, _ := strings.Cut(old[strings.Index(old, "Version"):], "\n")
	same(t, "the design", design(t, "bear-old.mtf"), design(t, "bear-old.mtf", version, version+"\nGenerator:Solaris Skunk Werks 0.7.6"))
}

func TestADesignsNameMustBeValidText(t *testing.T) {
	for name, word := range map[string]string{"bear-new.mtf": "BR-1", "bear-old.mtf": "BR-1", "tank.blk": "Otter"} {
		_, err := megamek.ReadDesign([]byte(strings.ReplaceAll(sample(t, name), word, "G\xf6t")))
		refusedWith(t, err, "has a character that cannot be read")
	}
	same(t, "with a bad byte in its story", "Bär BR-1", design(t, "bear-new.mtf", "Config:", "overview:G\xf6t\nConfig:").Name())
}

func TestAnImportNamesWhatIsNotInTheDesign(t *testing.T) {
	for _, c := range []struct{ file, old, changed, want string }{
		{"bear-new.mtf", "Config:", "paint:red\nConfig:", "paint"},
		{"bear-new.mtf", "Config:", "Weapons:1\n1 ISERPPC, Left Arm\nConfig:", "Listed, but in no slot, and so left out: ER PPC."},
		{"bear-new.mtf", "Config:", "Jump MP:5\nConfig:", "jump jets: 3 in place of 5."},
		{"bear-new.mtf", "Config:", "Mass:75\nConfig:", ":70)"},
		{"bear-new.mtf", "Config:", "Myomer:Super-Cooled\nConfig:", "(Super-Cooled)"},
		{"tank.blk", "Turret Equipment", "Sponson Equipment", "sponson equipment"},
		{"tank.blk", "<tonnage>", "stray words\n<tonnage>", "(stray words)"},
		{"suit.blk", "Clan Level", "IS Level", "so assumed: 4 troopers."},
	} {
		for file, named := range map[string]bool{sample(t, c.file): false, strings.ReplaceAll(sample(t, c.file), c.old, c.changed): true} {
			_, notes, err := megamek.ImportDesign([]byte(file))
			if err != nil || strings.Contains(strings.Join(notes, " "), c.want) != named {
				t.Errorf("%q (changed: %v): %q, %v", c.changed, named, notes, err)
			}
		}
	}
}

func TestASecondDesignInAFileDoesNotRenameTheFirst(t *testing.T) {
	first := sample(t, "bear-old.mtf")
	d, err := megamek.ReadDesign([]byte(first + "\n" + strings.ReplaceAll(first, "BR-1", "BR-2")))
	if err != nil {
		t.Fatal(err)
	}
	same(t, "the name", design(t, "bear-old.mtf").Name(), d.Name())
}
