package lint

// A City is a municipality, by IBGE's code and name.
type City struct{ Code, Name string }

// A Gazetteer finds a city as a request names it.
type Gazetteer struct {
	states map[string]string // IBGE's codes, by the initials
	cities map[string]City   // by a state's initials, and then a code or a folded name
}

// NewGazetteer reads IBGE's list.
func NewGazetteer() Gazetteer {
	g := Gazetteer{states: map[string]string{}, cities: map[string]City{}}
	for uf, city := range eachCity {
		g.states[uf] = city.Code[:stateCodeLength]
		g.cities[uf+city.Code], g.cities[uf+fold(city.Name)] = city, city
	}
	return g
}

// Find takes a city's name or its code. One that the state lacks keeps its
// name, and gets a code of nines after the state's.
func (g Gazetteer) Find(uf, city string) City {
	if found, ok := g.cities[uf+fold(city)]; ok {
		return found
	}
	return City{Code: (g.states[uf] + "9999999")[:cityCodeLength], Name: city}
}
